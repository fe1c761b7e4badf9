import { type Keys, WAYS, type Way } from '../content/keys';
import type { Seat } from '../sim/state';
import { bindingsOf } from './bindings';

const SIEGE_PRESSES = ['build', 'cards', 'call', 'speed'] as const;
type SiegePress = (typeof SIEGE_PRESSES)[number];

/** What a key or a gamepad's button means to a mode that has more to work than a tank. */
export type Press = Way | 'confirm' | 'back' | SiegePress;

export function isSiegePress(name: string): name is SiegePress {
  return SIEGE_PRESSES.some((press) => press === name);
}

/** A key's meaning and whose it is. A shared key has no seat, and a lone player has both players' keys. */
export function pressOf(keys: Keys, players: 1 | 2, code: string): { press: Press; seat: Seat | null } | null {
  if (code === 'Escape') return { press: 'back', seat: null };
  if (code === keys.build1) return { press: 'build', seat: 0 };
  if (code === keys.build2) return { press: 'build', seat: players - 1 };
  const shared = (['cards', 'call', 'speed'] as const).find((action) => keys[action] === code);
  if (shared) return { press: shared, seat: null };
  for (const [seat, binding] of bindingsOf(keys, players).entries()) {
    const press = binding.fire.includes(code) ? 'confirm' : WAYS.find((way) => binding[way].includes(code));
    if (press) return { press, seat };
  }
  return null;
}
