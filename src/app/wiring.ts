import { computed, effect, signal } from '@preact/signals';
import { Sound } from '../audio/sound';
import { watchPointer } from '../input/pointer';
import type { Setup } from '../sim/setup';
import type { Link } from '../storage/link';
import { tidySeed } from '../storage/setup-schema';
import type { Desk, Sheet } from '../ui/desk';
import { QUALITIES } from '../view/quality';
import type { View } from '../view/view';
import { Casting } from './casting';
import { Controls } from './controls';
import { createDebugHook } from './debug';
import { Flow } from './flow';
import { Loop } from './loop';
import { MANIFEST } from './models';
import type { Notices } from './notices';
import type { Preferences } from './preferences';
import { rollSeed } from './seeds';
import { Theatre } from './theatre';

export interface Parts {
  link: Link;
  canvas: HTMLCanvasElement;
  view: View;
  preferences: Preferences;
  notices: Notices;
}

/** Joins devices, rules, picture and sound, sets them running, and returns what the screens need. */
export function wire({ link, canvas, view, preferences, notices }: Parts): Desk {
  const setup = signal<Setup>(link.exact ? link.setup : { ...link.setup, seed: rollSeed() });
  const sheet = signal<Sheet | null>(null);
  const flow = new Flow(setup.value);
  const sound = new Sound();
  const { hands } = new Controls({
    flow,
    sheet,
    preferences,
    notices,
    switchCamera: () => theatre.switchCamera(),
    gesture: () => sound.unlock(),
  });

  effect(() => view.setQuality(QUALITIES[preferences.quality.value]));
  effect(() => {
    view.shakes = preferences.settings.value.shake;
  });
  effect(() => sound.setVolume(preferences.settings.value.volume, preferences.settings.value.muted));

  const theatre: Theatre = new Theatre(flow, view, sound, hands, () => casting.withheld.value);
  // After the theatre has opened a stage, whose sky lights the portraits.
  const casting: Casting = new Casting(preferences.models, view, notices);
  const loop = new Loop(theatre, (elapsed) => preferences.timeFrame(elapsed));

  effect(() => {
    const { game } = theatre.frame.value;
    if (flow.screen.peek() !== 'title') preferences.recordScore(game.setup.mode, game.score);
  });

  watchPointer(canvas, view.rig);
  addEventListener('blur', () => flow.pause());
  document.addEventListener('visibilitychange', () => flow.pause());
  canvas.addEventListener('webglcontextlost', () => {
    flow.pause();
    notices.post({ kind: 'contextLost' });
  });
  canvas.addEventListener('webglcontextrestored', () => notices.withdraw('contextLost'));

  const choose = (choice: Partial<Setup>): void => {
    const chosen = { ...setup.value, ...choice };
    setup.value = { ...chosen, seed: tidySeed(chosen.seed) };
    flow.showTitle(setup.value);
  };

  loop.setRunning(true);
  if (link.debug) Object.assign(window, { battleCity: createDebugHook(flow, theatre, view, loop) });

  return {
    screen: flow.screen,
    sheet,
    frame: theatre.frame,
    setup,
    best: preferences.best,
    settings: preferences.settings,
    notices: notices.list,
    portraits: casting.portraits,
    manifest: MANIFEST,
    device: hands.device,
    touching: hands.touching,
    plugged: hands.plugged,
    thumbs: hands.thumbs,
    loading: casting.progress,
    starting: computed(() => casting.waiting.value !== null),
    choose,
    rollSeed: () => choose({ seed: rollSeed() }),
    start: () => {
      notices.withdraw('badLink');
      casting.waiting.value = () => {
        sheet.value = null;
        flow.start(setup.value);
      };
    },
    retryModels: () => casting.fetch(),
    anchor: (name, element) => view.anchor(name, element),
    pause: () => flow.pause(),
    resume: () => flow.resume(),
    retry: () => flow.retry(),
    next: () => flow.next(),
    // The title offers the stage that was left, or the one after it if it was won.
    quit: () => {
      const { setup: played, phase } = flow.game.value;
      choose({ stage: played.stage + (phase === 'won' ? 1 : 0) });
    },
    switchCamera: () => theatre.switchCamera(),
    change: (settings) => preferences.change(settings),
    dismiss: (kind) => notices.withdraw(kind),
  };
}
