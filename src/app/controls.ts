import { effect, type ReadonlySignal } from '@preact/signals';
import { WAYS, type Way } from '../content/keys';
import { isBound, type Shortcut, shortcutsOf } from '../input/bindings';
import { steer } from '../input/camera-keys';
import type { PadButton } from '../input/gamepads';
import type { Orbiter } from '../input/gestures';
import { isSiegePress, pressOf } from '../input/presses';
import { humansOf } from '../sim/seats';
import type { Seat } from '../sim/state';
import { moveFocus, pressFocused, pressMarked } from '../ui/focus';
import { CEASE_FIRE } from './cease-fire';
import type { Flow } from './flow';
import { Hands } from './hands';
import type { Kit } from './kit';
import type { Notices } from './notices';
import type { Preferences } from './preferences';

/** Milliseconds after a shot in which its player counts as still tapping the trigger. */
const TAPPING = 1000;
const BUTTON_KEYS = ['Space', 'Enter', 'NumpadEnter'];
const UNDER_WAY = ['play', 'paused'];
const PAUSABLE = ['paused', 'replay'];
/** In a fight the camera's keys would be hit by mistake, as they lie beside player two's. */
const STEERABLE = ['replay', 'editor'];
const ARROWS: Partial<Record<string, Way>> = {
  ArrowUp: 'up',
  ArrowRight: 'right',
  ArrowDown: 'down',
  ArrowLeft: 'left',
};

export interface Controlled {
  flow: Flow;
  kit: ReadonlySignal<Kit>;
  preferences: Preferences;
  notices: Notices;
  camera: Orbiter & { stepZoom(): void };
  switchCamera(): void;
  /** Takes back a Start or a Continue that is waiting for files. */
  giveUp(): void;
  /** Any press at all: browsers start sound only then. */
  gesture(): void;
}

/** Sends each key and button where it belongs: to the mode, to the tanks, to a shortcut, or on to the menu in focus. */
export class Controls {
  readonly hands: Hands;
  /** Milliseconds. */
  private screenSince = 0;
  /** When a key or button that also works the menus was last pressed in play. */
  private firedAt = -Infinity;
  /** Whether the key that repeats went down in a menu. One that is still held from driving moves no focus. */
  private struckInMenu = false;

  constructor(private readonly controlled: Controlled) {
    const { flow, kit, preferences, notices, gesture } = controlled;
    this.hands = new Hands(flow, preferences.settings, {
      pressed: (button, seat) => this.button(button, seat),
      nudged: (way, seat) => {
        this.hands.use('gamepad', seat);
        if (kit.value.take?.(way, seat)) return true;
        if (this.inMenu()) moveFocus(way);
        return this.inMenu();
      },
      plugged: (seat) => notices.takeBack({ kind: 'unplugged', seat }),
      unplugged: (seat) => {
        if (UNDER_WAY.includes(flow.screen.value)) notices.post({ kind: 'unplugged', seat });
        flow.pause();
      },
    });
    let last = flow.screen.peek();
    effect(() => {
      // Nobody was firing in a replay.
      if (last !== 'replay') this.screenSince = performance.now();
      last = flow.screen.value;
      if (last !== 'paused') notices.withdraw('unplugged');
    });
    for (const type of ['keydown', 'pointerup']) addEventListener(type, gesture, { capture: true });
    addEventListener('keydown', (event) => this.key(event));
    addEventListener('keyup', ({ code }) => {
      // macOS reports no release of a key while Command is down.
      if (code.startsWith('Meta')) this.hands.keyboard.releaseAll();
      else this.hands.keyboard.release(code);
    });
  }

  private justHalted(): boolean {
    const { screen, game } = this.controlled.flow;
    const since = performance.now() - this.screenSince;
    const firing = this.screenSince - this.firedAt < TAPPING;
    if (screen.value === 'paused') return firing && humansOf(game.value.setup) === 2 && since < CEASE_FIRE.interruption;
    return (screen.value === 'won' || screen.value === 'lost') && since < CEASE_FIRE.result;
  }

  private playing(): boolean {
    const { screen, held } = this.controlled.flow;
    return screen.value === 'play' && !held.value;
  }

  private inMenu(): boolean {
    return !this.playing() && !this.justHalted();
  }

  /** Whatever else the press closes, such as the dialog in which Start was pressed. */
  private giveUp(): void {
    if (this.controlled.flow.screen.value === 'title') this.controlled.giveUp();
  }

  /** Offers a key to the mode first. Only a direction repeats. */
  private taken({ code, repeat }: KeyboardEvent): boolean {
    const { flow, kit, preferences } = this.controlled;
    const meant = pressOf(preferences.settings.value.keys, humansOf(flow.game.value.setup), code);
    if (!meant || (repeat && !WAYS.some((way) => way === meant.press))) return false;
    return !!kit.value.take?.(meant.press, meant.seat);
  }

  private key(event: KeyboardEvent): void {
    const { code, repeat, target } = event;
    const field = target instanceof HTMLInputElement ? target.type : null;
    const arrow = ARROWS[code];
    if (!repeat) this.struckInMenu = this.inMenu();
    if (event.metaKey || event.ctrlKey || event.altKey) return;
    // One line of text has no use for up and down, unless an input method is offering words.
    if (field === 'text' && (event.isComposing || (arrow !== 'up' && arrow !== 'down'))) return;

    if (code === 'Escape') this.giveUp();
    if (this.taken(event)) {
      event.preventDefault();
      return;
    }

    const { flow, preferences, camera } = this.controlled;
    const playing = this.playing();
    const drives = isBound(this.hands.bindings.value, code);
    const shortcut = shortcutsOf(preferences.settings.value.keys)[code];
    // Siege's pause and a replay have no button in focus that would do as much.
    const pauses = shortcut === 'pause' && target === document.body && PAUSABLE.includes(flow.screen.value);
    // Whatever they are bound to, these keys work the menus.
    const menuKey = !playing && !pauses && (arrow || BUTTON_KEYS.includes(code));
    if (shortcut && !menuKey) {
      event.preventDefault();
      if (!repeat) this.shortcut(shortcut);
    } else if (playing && drives) {
      event.preventDefault();
      if (BUTTON_KEYS.includes(code)) this.firedAt = performance.now();
      this.hands.keyboard.press(code);
    } else if (arrow) {
      // Left and right are a switch's or a slider's own.
      if (field && (arrow === 'left' || arrow === 'right')) return;
      event.preventDefault();
      if (this.struckInMenu) moveFocus(arrow);
    } else if (STEERABLE.includes(flow.screen.value) && steer(camera, event)) event.preventDefault();
    else if (BUTTON_KEYS.includes(code) && (repeat || (drives && this.justHalted()))) event.preventDefault();
  }

  private button(button: PadButton, seat: Seat): boolean {
    const { kit, camera, gesture } = this.controlled;
    this.hands.use('gamepad', seat);
    gesture();
    if (pressMarked(button, seat)) return true;
    if (button === 'back' && this.justHalted()) return true;
    if (button === 'back') this.giveUp();
    if (isSiegePress(button)) return !!kit.value.take?.(button, seat);
    if ((button === 'confirm' || button === 'back') && kit.value.take?.(button, seat)) return true;
    if ((button === 'confirm' || button === 'back') && this.playing()) this.firedAt = performance.now();
    if (button === 'confirm') {
      if (!this.inMenu()) return false;
      pressFocused();
    } else if (button === 'zoom') camera.stepZoom();
    else if (button !== 'back' || !this.playing()) this.shortcut(button);
    return button === 'confirm';
  }

  private shortcut(shortcut: Shortcut): void {
    const { flow, kit, preferences, notices, switchCamera } = this.controlled;
    const { sheet } = flow;
    const own = kit.value.shortcuts?.[shortcut];
    if (own) own();
    else if (shortcut === 'camera') switchCamera();
    else if (shortcut === 'mute') preferences.change({ muted: !preferences.settings.value.muted });
    else if (shortcut === 'detailed' || shortcut === 'code') preferences.change({ models: shortcut });
    else if (sheet.value) {
      if (shortcut === 'back') flow.closeSheet();
    } else if (shortcut === 'back' && flow.screen.value === 'title') notices.list.value = [];
    else if (flow.screen.value === 'paused') flow.resume();
    else flow.pause();
  }
}
