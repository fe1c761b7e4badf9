import { CLASSIC_STAGES } from '../content/stages';
import type { Setup } from '../sim/setup';
import type { Profile } from './profile';

type Cleared = Profile['cleared'];

/** With a won stage added, or the very same object if that is no news. A later lap of Classic counts for its layout. */
export function withCleared(cleared: Cleared, { mode, stage, custom }: Setup): Cleared {
  if (mode === 'endless') return stage > cleared.endless ? { ...cleared, endless: stage } : cleared;
  const number = ((stage - 1) % CLASSIC_STAGES.length) + 1;
  if (mode !== 'classic' || custom || cleared.classic.includes(number)) return cleared;
  return { ...cleared, classic: [...cleared.classic, number].sort((one, other) => one - other) };
}
