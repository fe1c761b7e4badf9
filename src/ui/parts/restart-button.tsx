import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useDesk, useGame } from '../desk';
import { READING_TIME } from '../double-press';
import { t } from '../text/translate';

/** A restart is a new run, so one that has scored is asked for twice. */
export function RestartButton(): VNode {
  const { retry } = useDesk();
  const scored = useGame((game) => game.score > 0);
  const [askedAt, setAskedAt] = useState<number | null>(null);
  const asking = askedAt !== null;
  const press = (): void => {
    if (scored && !asking) setAskedAt(performance.now());
    else if (!asking || performance.now() - askedAt >= READING_TIME) retry();
  };
  return (
    <button type="button" class={asking ? 'refusal' : undefined} onClick={press} onBlur={() => setAskedAt(null)}>
      {t(asking ? 'action.forfeit' : 'action.restart')}
    </button>
  );
}
