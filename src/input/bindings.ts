import { FIXED_KEYS, type Keys, type Trigger, WAYS, type Way } from '../content/keys';

/** One player's keys. */
export type Binding = Record<Way | Trigger, readonly string[]>;
export type Shortcut = 'pause' | 'camera' | 'mute' | (typeof FIXED_KEYS)[keyof typeof FIXED_KEYS];

/** A binding for each seat. A lone player drives with either player's keys. */
export function bindingsOf(keys: Keys, players: 1 | 2): Binding[] {
  const seats = players === 1 ? ([[1, 2]] as const) : ([[1], [2]] as const);
  return seats.map((hands) => {
    const fire = [keys[`fire${hands[0]}`], keys[`spare${hands[0]}`]];
    if (fire.includes('Enter') && !Object.values(keys).includes('NumpadEnter')) fire.push('NumpadEnter');
    const ways = WAYS.map((way) => [way, hands.map((hand) => keys[`${way}${hand}`])]);
    return { ...Object.fromEntries(ways), fire, weapon: hands.map((hand) => keys[`weapon${hand}`]) };
  });
}

export function shortcutsOf({ pause, camera, mute }: Keys): Partial<Record<string, Shortcut>> {
  return { ...FIXED_KEYS, [pause]: 'pause', [camera]: 'camera', [mute]: 'mute' };
}

export function isBound(bindings: readonly Binding[], code: string): boolean {
  return bindings.some((binding) => Object.values(binding).some((codes) => codes.includes(code)));
}
