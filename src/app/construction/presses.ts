import type { Signal } from '@preact/signals';
import { TOOLS } from '../../content/construction';
import { WAYS, type Way } from '../../content/keys';
import { bearing } from '../../input/bearing';
import { isBound } from '../../input/bindings';
import type { Press } from '../../input/presses';
import { HEADINGS } from '../../sim/geometry';
import { BENCH_KEYS } from '../../ui/construction/bench';
import { isComposing } from '../../ui/construction/composing';
import { focusField, focusPlay, isFieldFocused } from '../../ui/construction/focus';
import type { ConstructionLayer } from '../../view/construction/layer';
import type { Hands } from '../hands';
import type { Workbench } from './workbench';

export interface Pressed {
  bench: Workbench;
  layer: ConstructionLayer;
  hands: Hands;
  camera: { yaw: number };
  aiming: Signal<boolean>;
  /** Whether the bench is on show, with nothing laid over it. */
  isOpen(): boolean;
  /** Closes what is laid over the bench, and says whether anything was. */
  close(): boolean;
  play(): void;
  save(): void;
}

/** The editor by keyboard and gamepad. While the field has the focus, what drives a tank moves the brush, and fire paints. */
export class Presses {
  private keyHeld = false;

  constructor(private readonly pressed: Pressed) {
    // Before the game's own shortcuts, whose keys may be the same.
    addEventListener('keydown', (event) => this.key(event), { capture: true });
    addEventListener('keyup', ({ code }) => {
      if (this.fires(code)) this.keyHeld = false;
    });
    addEventListener('blur', () => {
      this.keyHeld = false;
    });
  }

  take(press: Press): boolean {
    const { bench, hands, isOpen, close } = this.pressed;
    if (press === 'back' && close()) return true;
    if (!isOpen()) return false;
    const way = WAYS.find((each) => each === press);
    if (press === 'back') (isFieldFocused() ? focusPlay : focusField)();
    else if (way || press === 'confirm') return isFieldFocused() && this.work(way);
    else if (hands.device.value !== 'gamepad') return false;
    else if (press === 'build') bench.turn('size');
    else if (press === 'call') bench.undo();
    else bench.turn('tool', press === 'cards' ? -1 : 1);
    return true;
  }

  /** Moves the cursor by a tile, or with no way presses the brush. */
  private work(way: Way | undefined): true {
    const { bench, layer, hands, camera, aiming } = this.pressed;
    const { x, y } = way ? HEADINGS[bearing(way, camera.yaw)] : { x: 0, y: 0 };
    const to = bench.beside(x, y);
    if (!way) this.keyHeld = hands.device.value !== 'gamepad';
    if (!this.keyHeld && !hands.holds('confirm')) bench.release();
    if (way) bench.drag(to);
    else bench.press(to);
    aiming.value = true;
    layer.gazeAt(to);
    return true;
  }

  private fires(code: string): boolean {
    return this.pressed.hands.bindings.value.some(({ fire }) => fire.includes(code));
  }

  private key(event: KeyboardEvent): void {
    const act = this.actOf(event);
    if (!act) return;
    event.preventDefault();
    event.stopPropagation();
    // Undo and redo go on while they are held, but the Enter that led here mustn't also play.
    if (!event.repeat || event.ctrlKey || event.metaKey) act();
  }

  private actOf(event: KeyboardEvent): (() => void) | null {
    const { code, key, ctrlKey, metaKey, shiftKey, altKey, target } = event;
    const { bench, hands, isOpen, close, play, save } = this.pressed;
    // The game's own Escape doesn't reach out of a text field.
    if (code === 'Escape' && target instanceof Element && target.matches('.bench-dialog :is(input, textarea)'))
      return isComposing(event) ? null : close;
    if (!isOpen() || altKey) return null;
    if (ctrlKey || metaKey) {
      // By letter, as in every other program. A layout with no Latin letters goes by position.
      const letter = /^[a-z]$/i.test(key) ? key.toLowerCase() : code.slice(-1).toLowerCase();
      if (letter === 'z' && !shiftKey) return () => bench.undo();
      if (letter === 'z' || letter === 'y') return () => bench.redo();
      return letter === 's' ? save : null;
    }
    // A key that the player has given to the tank stays the tank's.
    if (isBound(hands.bindings.value, code)) return null;
    if (code === 'Enter' && isFieldFocused()) return play;
    const tool = TOOLS[BENCH_KEYS.tools.indexOf(code)];
    if (tool) return () => bench.choose({ tool });
    const part = (['size', 'mirror'] as const).find((name) => BENCH_KEYS[name] === code);
    return part ? () => bench.turn(part) : null;
  }
}
