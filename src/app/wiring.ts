import { computed, effect } from '@preact/signals';
import { Sound } from '../audio/sound';
import { watchPointer } from '../input/pointer';
import { WITH_PARTNER } from '../sim/seats';
import { DEFAULT_SETUP, type Setup } from '../sim/setup';
import { isDailySeed } from '../storage/daily';
import type { Link } from '../storage/link';
import { RunStore } from '../storage/run-store';
import type { Desk } from '../ui/desk';
import { QUALITIES } from '../view/quality';
import type { View } from '../view/view';
import { catchBack } from './back-button';
import { campaignKit } from './campaign-kit';
import { Casting } from './casting';
import { ConstructionDoor } from './construction-door';
import { Controls } from './controls';
import { createDebugHook } from './debug';
import { Flow } from './flow';
import { Kits } from './kits';
import { lateSheets } from './late-sheets';
import { Lobby } from './lobby';
import { Logbook } from './logbook';
import { Loop } from './loop';
import { MODEL_FACTS } from './model-facts';
import type { Notices } from './notices';
import { offlineCopy } from './offline';
import type { Preferences } from './preferences';
import { Replays } from './replays';
import { rollSeed } from './seeds';
import { sharingDesk } from './sharing';
import type { Speech } from './speech';
import { Theatre } from './theatre';
import { keepAwake } from './wake-lock';

export interface Parts {
  link: Link;
  canvas: HTMLCanvasElement;
  view: View;
  preferences: Preferences;
  speech: Speech;
  notices: Notices;
}

/** Joins devices, rules, picture and sound, sets them running, and returns what the screens need. */
export function wire({ link, canvas, view, preferences, speech, notices }: Parts): Desk {
  const recalled = preferences.settings.value.partner && !link.seated;
  const setup = link.exact ? link.setup : { ...link.setup, ...(recalled && WITH_PARTNER), seed: rollSeed() };
  const kits: Kits = new Kits(
    { classic: campaignKit('classic', preferences), endless: campaignKit('endless', preferences) },
    {
      async siege() {
        const [{ siegeKit }] = await Promise.all([import('./siege/siege-kit'), speech.want('siege')]);
        return siegeKit({ flow, lobby, logbook, theatre, view, sound, hands, casting, preferences, notices, link });
      },
      async weapons() {
        const [{ joinWeapons }] = await Promise.all([import('./weapons/weapons-kit'), speech.want('weapons')]);
        joinWeapons(view, sound, notices);
      },
      async partner(mode) {
        if (mode !== 'siege') return (await import('../bots/partner')).partnerCommand;
        const { fetchPartner } = await import('./siege/siege-kit');
        return fetchPartner();
      },
    },
  );
  const flow = new Flow(kits.has(setup) ? setup : DEFAULT_SETUP, (mode) => kits.of(mode).rules);
  const replays: Replays = new Replays(() => ({ flow, lobby, kits, logbook, door, view, speech, notices }));
  const door: ConstructionDoor = new ConstructionDoor(flow, notices, () => ({
    ...{ flow, lobby, view, hands, casting, preferences, notices },
    classic: kits.of('classic'),
  }));
  const kit = computed(() => {
    const { mode, custom } = flow.game.value.setup;
    return (flow.screen.value === 'replay' && replays.kit.value) || (custom && door.kit.value) || kits.of(mode);
  });
  const sound = new Sound();
  const { hands } = new Controls({
    flow,
    kit,
    preferences,
    notices,
    camera: view.rig,
    switchCamera: () => theatre.switchCamera(),
    giveUp: () => lobby.withdraw(),
    gesture: () => sound.unlock(),
  });

  const antialiased = preferences.antialias.value;
  effect(() => view.setQuality(QUALITIES[preferences.quality.value]));
  effect(() => {
    view.shakes = preferences.settings.value.shake;
  });
  effect(() => sound.setVolume(preferences.settings.value.volume, preferences.settings.value.muted));

  // Nothing is ever withheld from a challenge: it has waited for its models, or plays with their stand-ins.
  const isChallenge = ({ seed }: Setup): boolean => isDailySeed(seed) || (!!link.challenge && seed === link.setup.seed);
  const theatre: Theatre = new Theatre(flow, kit, view, sound, hands, () =>
    isChallenge(flow.game.value.setup) ? [] : casting.withheld.value,
  );
  // After the theatre has opened a stage, whose sky lights the portraits.
  const casting: Casting = new Casting(preferences.models, view, notices);
  const loop = new Loop(theatre, (elapsed) => preferences.timeFrame(elapsed, view.isLoading));

  const lobby: Lobby = new Lobby(setup, flow, kits, casting, notices);
  effect(() => {
    casting.challenge.value = isChallenge(lobby.setup.value);
  });

  const runs = new RunStore(
    () => localStorage,
    (kind) => notices.postOnce({ kind }),
  );
  const logbook: Logbook = new Logbook(runs, flow, lobby, kits, notices);
  const halt = (): void => {
    flow.pause();
    logbook.save();
    // A hidden tab draws no frame that would turn a replay's engines down.
    sound.follow(null);
  };

  watchPointer(canvas, view.rig, () => kit.value.pointing);
  keepAwake(flow);
  catchBack(flow, lobby, kit);
  addEventListener('blur', () => flow.pause());
  document.addEventListener('visibilitychange', halt);
  addEventListener('pagehide', halt);
  // The page round an embedded game can scroll it away, and leave it the focus.
  new IntersectionObserver((entries) => {
    for (const { isIntersecting } of entries) {
      if (!isIntersecting) halt();
      loop.setInView(isIntersecting);
    }
  }).observe(document.body);
  addEventListener('storage', ({ key }) => logbook.refresh(key));
  canvas.addEventListener('webglcontextlost', () => {
    flow.pause();
    notices.post({ kind: 'contextLost' });
  });
  canvas.addEventListener('webglcontextrestored', () => notices.withdraw('contextLost'));

  if (link.packed !== undefined) void door.open(link.packed);
  loop.setRunning(true);
  if (link.debug) Object.assign(window, { battleCity: createDebugHook(flow, kit, theatre, view, loop) });

  return {
    screen: flow.screen,
    sheet: flow.sheet,
    handbook: lateSheets(
      { flow, notices },
      (sheet) => sheet === 'credits' || (sheet === 'guide' && flow.game.peek().setup.mode !== 'siege'),
      () => import('../ui/handbook/handbook'),
    ),
    speller: lateSheets(
      { flow, notices },
      (sheet) => sheet === 'seed',
      () => door.script(),
    ),
    face: computed(() => kit.value.face),
    frame: theatre.frame,
    setup: lobby.setup,
    fetching: lobby.fetching,
    best: computed(() => kit.value.best()),
    recordHolder: preferences.recordHolder,
    cleared: preferences.cleared,
    settings: preferences.settings,
    quality: preferences.quality,
    antialiasWaits: computed(() => preferences.antialias.value !== antialiased),
    offlineCopy,
    notices: notices.list,
    portraits: casting.portraits,
    manifest: MODEL_FACTS,
    device: hands.device,
    touching: hands.touching,
    plugged: hands.plugged,
    presser: () => hands.lastPadSeat ?? 0,
    thumbs: hands.thumbs,
    loading: computed(() => casting.progress.value ?? (lobby.fetching.value ? 0 : null)),
    starting: lobby.starting,
    resuming: lobby.resuming,
    constructing: door.opening,
    construct: () => void door.open(),
    choose: (choice) => lobby.choose(choice),
    rollSeed: () => lobby.choose({ seed: rollSeed() }),
    start: () => lobby.start(),
    ...sharingDesk(flow, lobby, preferences),
    ...replays.desk(),
    reload: (notice) => void lobby.reload(notice),
    answerModels: (retry) => casting.answer(retry),
    retryLanguage: () => void speech.fetch(),
    anchor: (name, element) => view.anchor(name, element),
    isTactical: () => view.rig.mode === 'tactical',
    pause: () => flow.pause(),
    resume: () => flow.resume(),
    closeSheet: () => flow.closeSheet(),
    retry: () => flow.retry(),
    next() {
      lobby.withdraw();
      flow.next();
    },
    quit: () => lobby.quit(),
    switchCamera: () => theatre.switchCamera(),
    change: (settings) => preferences.change(settings),
    dismiss: (notice) => notices.dismiss(notice),
  };
}
