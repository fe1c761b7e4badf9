import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Device, Way } from '../content/keys';
import { type Binding, bindingsOf } from '../input/bindings';
import { builtInDevice } from '../input/built-in';
import { Gamepads, type Pad, type PadButton } from '../input/gamepads';
import type { Orbiter } from '../input/gestures';
import { Keyboard } from '../input/keyboard';
import { pressOf } from '../input/presses';
import { rumbleOf } from '../input/rumble';
import { Stick } from '../input/stick';
import type { Command } from '../sim/command';
import { humansOf } from '../sim/seats';
import type { Game, Seat } from '../sim/state';
import type { Settings } from '../storage/profile';
import type { Flow } from './flow';

/** Radians a second with the right stick hard over. */
const LOOK_SPEED = 2.2;
/** Milliseconds within which a browser follows a lifted finger with its click. */
const CLICK_LAG = 100;

/** Hears the gamepads' buttons, each with the seat of whoever holds it. */
export interface SeatListener {
  /** True if the press was used up, so that it mustn't also fire. */
  pressed(button: PadButton, seat: Seat): boolean;
  /** True if it moved a cursor or the focus. */
  nudged(way: Way, seat: Seat): boolean;
  /** Each of these two has a seat only in co-op. */
  plugged(seat: Seat | null): void;
  unplugged(seat: Seat | null): void;
}

/** Adds what one more device says to a seat's command. */
function joined(commands: readonly Command[], seat: Seat, { direction, fire, weapon }: Command): readonly Command[] {
  const own = commands[seat];
  if (!own || !(direction || fire || weapon)) return commands;
  return commands.with(seat, {
    direction: direction ?? own.direction,
    fire: fire || own.fire,
    weapon: weapon || own.weapon,
  });
}

/** Every device that drives a tank, and whose tank it drives. */
export class Hands {
  readonly keyboard = new Keyboard();
  /** The touch controls, which are player one's. */
  readonly thumbs = new Stick();
  readonly bindings: ReadonlySignal<Binding[]>;
  /** The one that was used last. */
  readonly device = signal(builtInDevice());
  /** Whether the touch controls are wanted. In co-op that depends on player one alone. */
  readonly touching = computed(() => {
    if (!this.isCoop()) return this.device.value === 'touch';
    const handedOver = this.own.value === 'gamepad' && !this.plugged.value[0];
    return (handedOver ? builtInDevice() : this.own.value) === 'touch';
  });
  /** The one that player one used last. */
  private readonly own = signal(this.device.value);
  /** Whether each of co-op's two seats has a gamepad. */
  readonly plugged = computed(() => (this.settings.value.padSeat ? this.places.value.toReversed() : this.places.value));
  /** Whose the mouse or the touch screen is. A computer's mouse goes with its keyboard, to whoever has no gamepad. */
  readonly pointer = computed((): Seat => {
    const [first, second] = this.plugged.value;
    return first && !second && this.isCoop() && !this.touching.value && builtInDevice() !== 'touch' ? 1 : 0;
  });
  /** Who last pressed a gamepad's button. Null after a key, a click or a touch. */
  lastPadSeat: Seat | null = null;
  /** Whether there is a first gamepad, and a second. */
  private readonly places = signal<readonly boolean[]>([false, false]);
  private readonly gamepads: Gamepads;

  constructor(
    private readonly flow: Flow,
    private readonly settings: ReadonlySignal<Settings>,
    private readonly listener: SeatListener,
  ) {
    this.bindings = computed(() => bindingsOf(settings.value.keys, humansOf(flow.game.value.setup)));
    this.gamepads = new Gamepads({
      pressed: (button, pad) => listener.pressed(button, this.seatOf(pad)),
      nudged: (way, pad) => listener.nudged(way, this.seatOf(pad)),
      unplugged: (pad) => listener.unplugged(this.ownerOf(pad)),
    });
    for (const change of [flow.screen, flow.held])
      change.subscribe(() => {
        this.keyboard.releaseAll();
        this.thumbs.release();
        for (const pad of this.gamepads.places) pad?.release();
      });
    addEventListener(
      'keydown',
      ({ target, code }) => {
        // In a menu, player one's fire key is anyone's way to press a button.
        const seat = flow.screen.value === 'play' ? pressOf(settings.value.keys, 2, code)?.seat : null;
        if (!(target instanceof HTMLInputElement)) this.use('keyboard', seat);
      },
      { capture: true },
    );
    addEventListener('pointerup', ({ pointerType }) => {
      if (pointerType === 'mouse') this.use('keyboard', 0);
      else if (this.touching.value) this.use('touch');
      // The touch controls move the others as they appear, and the tap's click would land on whichever came under it.
      else setTimeout(() => this.use('touch'), CLICK_LAG);
    });
    // Not before: a frame that is denied gamepads throws when asked for them.
    addEventListener('gamepadconnected', () => this.watchGamepads(), { once: true });
  }

  /** `seat` is that of whoever used it, where that can be told. */
  use(device: Device, seat?: Seat | null): void {
    this.device.value = device;
    this.lastPadSeat = device === 'gamepad' ? (seat ?? null) : null;
    if (device === 'touch' || seat === 0 || !this.isCoop()) this.own.value = device;
  }

  /** The seats that a shared key acts for: those with nothing but the keyboard, or failing that, both. */
  typists(): Seat[] {
    const seats = [0, 1].filter((seat) => !this.plugged.value[seat] && (seat === 1 || !this.touching.value));
    return this.isCoop() && seats.length > 0 ? seats : [0, 1];
  }

  /** One tick's command for each seat, from all its devices together. */
  read(yaw: number): readonly Command[] {
    if (this.places.value.includes(true)) this.poll();
    let commands = joined(this.keyboard.read(this.bindings.value, yaw), 0, this.thumbs.read(yaw));
    for (const pad of this.gamepads.places) if (pad) commands = joined(commands, this.seatOf(pad), pad.stick.read(yaw));
    return commands;
  }

  /** Whether any gamepad has a button down. */
  holds(button: PadButton): boolean {
    return this.gamepads.places.some((pad) => pad?.holds(button));
  }

  /** Turns the camera by the right sticks. */
  look(camera: Orbiter, elapsed: number): void {
    for (const pad of this.gamepads.places)
      if (pad) camera.orbit(-pad.look.x * LOOK_SPEED * elapsed, (pad.look.y * LOOK_SPEED * elapsed) / 2);
  }

  /** Rumbles for the last tick's events. */
  feel({ events, players }: Game): void {
    if (events.length === 0 || !this.settings.value.rumble) return;
    for (const pad of this.gamepads.places) {
      const player = pad && players[this.seatOf(pad)];
      if (!player) continue;
      for (const event of events) {
        const rumble = rumbleOf(event, player);
        if (rumble) pad.rumble(...rumble);
      }
    }
  }

  private isCoop(): boolean {
    return humansOf(this.flow.game.value.setup) === 2;
  }

  private seatOf(pad: Pad): Seat {
    return (this.gamepads.places.indexOf(pad) + this.settings.value.padSeat) % humansOf(this.flow.game.value.setup);
  }

  private ownerOf(pad: Pad): Seat | null {
    return this.isCoop() ? this.seatOf(pad) : null;
  }

  /** Apart from the game's loop, as menus need them too. */
  private watchGamepads(): void {
    this.poll();
    requestAnimationFrame(() => this.watchGamepads());
  }

  private poll(): void {
    this.gamepads.update(
      navigator.getGamepads().filter((pad) => pad?.mapping === 'standard'),
      performance.now(),
    );
    const plugged = this.gamepads.places.map(Boolean);
    if (plugged.join() === this.places.value.join()) return;
    for (const [place, pad] of this.gamepads.places.entries())
      if (pad && !this.places.value[place]) this.listener.plugged(this.ownerOf(pad));
    this.places.value = plugged;
    this.use(plugged.includes(true) ? 'gamepad' : builtInDevice());
  }
}
