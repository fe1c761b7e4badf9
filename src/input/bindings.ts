/** Clockwise, like the map's directions. */
export const WAYS = ['up', 'right', 'down', 'left'] as const;
export type Way = (typeof WAYS)[number];

/** One player's keys, as `KeyboardEvent.code`: by their position, whatever the layout. */
export type Binding = Record<Way | 'fire', readonly string[]>;

// Each player has two fire keys, because cheap keyboards drop some third keys while two others are down.
const LEFT_HAND: Binding = { up: ['KeyW'], right: ['KeyD'], down: ['KeyS'], left: ['KeyA'], fire: ['Space', 'KeyJ'] };
const RIGHT_HAND: Binding = {
  up: ['ArrowUp'],
  right: ['ArrowRight'],
  down: ['ArrowDown'],
  left: ['ArrowLeft'],
  fire: ['Enter', 'Numpad0', 'NumpadEnter'],
};

const SOLO: Binding = { ...LEFT_HAND };
for (const way of WAYS) SOLO[way] = [...LEFT_HAND[way], ...RIGHT_HAND[way]];

/** A binding for each seat, by the number of players. */
export const BINDINGS: Record<1 | 2, readonly Binding[]> = { 1: [SOLO], 2: [LEFT_HAND, RIGHT_HAND] };

export const SHORTCUTS = {
  KeyP: 'pause',
  Escape: 'back',
  KeyC: 'camera',
  KeyM: 'mute',
  Digit1: 'detailed',
  Digit2: 'code',
} as const;
export type Shortcut = (typeof SHORTCUTS)[keyof typeof SHORTCUTS];

export function isBound(bindings: readonly Binding[], code: string): boolean {
  return bindings.some((binding) => Object.values(binding).some((codes) => codes.includes(code)));
}
