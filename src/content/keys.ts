/** Clockwise, like the map's directions. */
export const WAYS = ['up', 'right', 'down', 'left'] as const;
export type Way = (typeof WAYS)[number];

export type Device = 'keyboard' | 'touch' | 'gamepad';

/**
 * Each key that a player can change, as `KeyboardEvent.code`: by its position, whatever the layout. There are two fire
 * keys a player, because cheap keyboards drop some third keys while two others are down.
 */
export const DEFAULT_KEYS = {
  up1: 'KeyW',
  left1: 'KeyA',
  down1: 'KeyS',
  right1: 'KeyD',
  fire1: 'Space',
  spare1: 'KeyJ',
  up2: 'ArrowUp',
  left2: 'ArrowLeft',
  down2: 'ArrowDown',
  right2: 'ArrowRight',
  fire2: 'Enter',
  spare2: 'Numpad0',
  pause: 'KeyP',
  camera: 'KeyC',
  mute: 'KeyM',
  build1: 'KeyE',
  build2: 'Slash',
  cards: 'KeyR',
  call: 'KeyN',
  speed: 'KeyF',
  weapon1: 'KeyK',
  weapon2: 'Backslash',
};

export type Keys = typeof DEFAULT_KEYS;
export type KeyAction = keyof Keys;
export const KEY_ACTIONS = Object.keys(DEFAULT_KEYS) as KeyAction[];

/** Those that only Siege uses. */
export const SIEGE_ACTIONS = ['build1', 'build2', 'cards', 'call', 'speed'] as const satisfies KeyAction[];

/** Those that do nothing unless the tanks carry weapons. */
export const WEAPON_ACTIONS = ['weapon1', 'weapon2'] as const satisfies KeyAction[];

/** A tank's own gun, and the weapon that it may carry. */
export const TRIGGERS = ['fire', 'weapon'] as const;
export type Trigger = (typeof TRIGGERS)[number];

export const FIXED_KEYS = { Escape: 'back', Digit1: 'detailed', Digit2: 'code' } as const;
/** Left and right, and out and in, in a replay and in Construction. A player may give them other uses. */
export const CAMERA_KEYS = { turn: ['Comma', 'Period'], zoom: ['BracketLeft', 'BracketRight'] } as const;
/** The browser's own keys, and those that it won't report while they are held with others. */
const BROWSER_KEYS = /^(Tab|CapsLock|ContextMenu|F\d+|(Control|Alt|Meta).*|Unidentified|)$/;

export function isReserved(code: string): boolean {
  return code in FIXED_KEYS || BROWSER_KEYS.test(code);
}

/** An action that already had the key is `displaced`, and takes the one that was given up: none is ever left without. */
export function rebind(keys: Keys, action: KeyAction, code: string): { keys: Keys; displaced?: KeyAction } {
  const displaced = KEY_ACTIONS.find((other) => other !== action && keys[other] === code);
  return { keys: { ...keys, ...(displaced && { [displaced]: keys[action] }), [action]: code }, displaced };
}
