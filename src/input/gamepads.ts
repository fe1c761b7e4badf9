import { TRIGGERS, type Trigger, type Way } from '../content/keys';
import { DEAD_ZONE, Stick } from './stick';

/** Places in the standard mapping. */
const BUTTONS = {
  confirm: 0,
  back: 1,
  camera: 3,
  mute: 8,
  pause: 9,
  build: 2,
  cards: 4,
  speed: 5,
  call: 6,
  zoom: 11,
} as const;
/** B steps back only from a menu or a cursor, and a tank is driven in neither. */
const PULLED_BY: Record<Trigger, readonly number[]> = { fire: [0, 2, 5, 7], weapon: [1] };
const CROSS = { up: 12, down: 13, left: 14, right: 15 };
/** Milliseconds that a direction is held before it repeats in a menu, and between repeats. */
const REPEAT = { first: 400, next: 130 };

export type PadButton = keyof typeof BUTTONS;
export type PadState = Pick<Gamepad, 'id' | 'index' | 'buttons' | 'axes'> & Partial<Pick<Gamepad, 'vibrationActuator'>>;

export interface PadListener {
  /** True if the press was used up, so that it mustn't also fire. */
  pressed(button: PadButton, pad: Pad): boolean;
  /** A push in some direction. True if it moved something, and then it repeats while it is held. */
  nudged(way: Way, pad: Pad): boolean;
  /** Told while the pad still has its place. */
  unplugged(pad: Pad): void;
}

export class Pad {
  readonly stick = new Stick();
  /** The right stick, for the camera. */
  readonly look = { x: 0, y: 0 };
  private held: boolean[];
  /** A trigger counts only once it has been up, so that the press that starts or resumes a stage isn't also a shot. */
  private readonly cocked = new Set<Trigger>();
  /** Buttons whose press was used up, until they are let go. */
  private readonly spent = new Set<number>();
  private repeatAt = 0;

  /** A browser shows a pad at its first press, and that press does nothing else. */
  constructor(public state: PadState) {
    this.held = state.buttons.map(({ pressed }) => pressed);
  }

  /** Forgets what was pressed for the last screen. A direction that is still held goes on driving, but moves no focus. */
  release(): void {
    this.repeatAt = Infinity;
    for (const trigger of TRIGGERS) this.stick.trigger(false, trigger);
    this.stick.read(0);
    this.cocked.clear();
  }

  update(state: PadState, now: number, listener: PadListener): void {
    const before = { held: this.held, way: this.stick.way };
    this.state = state;
    this.held = state.buttons.map(({ pressed }) => pressed);
    const down = (button: number): number => (this.held[button] ? 1 : 0);
    const [x = 0, y = 0, lookX = 0, lookY = 0] = state.axes;
    const cross = [down(CROSS.right) - down(CROSS.left), down(CROSS.down) - down(CROSS.up)] as const;
    if (cross.some(Boolean)) this.stick.lean(...cross);
    else this.stick.lean(x, y);
    this.look.x = Math.abs(lookX) > DEAD_ZONE ? lookX : 0;
    this.look.y = Math.abs(lookY) > DEAD_ZONE ? lookY : 0;

    const { way } = this.stick;
    if (way && (way !== before.way || now >= this.repeatAt)) {
      this.repeatAt = now + (way === before.way ? REPEAT.next : REPEAT.first);
      if (!listener.nudged(way, this)) this.repeatAt = Infinity;
    }
    for (const [name, button] of Object.entries(BUTTONS)) {
      if (!this.held[button]) this.spent.delete(button);
      else if (!before.held[button] && listener.pressed(name as PadButton, this)) {
        this.spent.add(button);
        // A direction that was held for driving mustn't carry off the cursor that has just opened.
        this.repeatAt = Infinity;
      }
    }
    for (const trigger of TRIGGERS) {
      const pulled = PULLED_BY[trigger].some((button) => down(button) && !this.spent.has(button));
      if (!pulled) this.cocked.add(trigger);
      this.stick.trigger(pulled && this.cocked.has(trigger), trigger);
    }
  }

  holds(button: PadButton): boolean {
    return !!this.held[BUTTONS[button]];
  }

  /** `strength` is from 0 to 1, and `duration` in milliseconds. A pad with no motors ignores it. */
  rumble(strength: number, duration: number): void {
    const effect = { duration, strongMagnitude: strength * strength, weakMagnitude: strength };
    this.state.vibrationActuator?.playEffect('dual-rumble', effect).catch(() => {});
  }
}

/** Two places for gamepads. A pad keeps its place until it is unplugged, and has it again on its return if it is free. */
export class Gamepads {
  readonly places: (Pad | null)[] = [null, null];
  /** The pad that last left each place. */
  private readonly departed: (PadState | null)[] = [null, null];

  constructor(private readonly listener: PadListener) {}

  /** `now` is in milliseconds. */
  update(states: readonly (PadState | null)[], now: number): void {
    for (const [place, pad] of this.places.entries()) {
      if (!pad) continue;
      const state = states.find((other) => other?.index === pad.state.index);
      if (state) pad.update(state, now, this.listener);
      else {
        this.listener.unplugged(pad);
        this.departed[place] = pad.state;
        this.places[place] = null;
      }
    }
    for (const state of states) {
      if (!state || this.places.some((pad) => pad?.state.index === state.index)) continue;
      const place = this.placeFor(state);
      if (place !== undefined) this.places[place] = new Pad(state);
    }
  }

  /** A browser may give a pad another index on its return, and two pads of one make have the same `id`. */
  private placeFor({ id, index }: PadState): number | undefined {
    const free = [...this.places.keys()].filter((place) => !this.places[place]);
    const alike = free.filter((place) => this.departed[place]?.id === id);
    return alike.find((place) => this.departed[place]?.index === index) ?? alike[0] ?? free[0];
  }
}
