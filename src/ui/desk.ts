import { type ReadonlySignal, type Signal, useComputed } from '@preact/signals';
import { createContext, type FunctionComponent, type RefObject } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import type { Language, ModelMode, QualityName } from '../content/choices';
import type { Device, Keys, Trigger, Way } from '../content/keys';
import type { ModelFacts } from '../content/slots';
import type { Recording } from '../sim/replay/recording';
import type { Mode, Setup } from '../sim/setup';
import type { Game, Seat } from '../sim/state';

export type Screen = 'title' | 'play' | 'paused' | 'won' | 'lost' | 'ending' | 'editor' | 'replay';
/** A page that every mode has, laid over the title or the pause menu. */
export type CommonSheet = 'stages' | 'guide' | 'settings' | 'credits' | 'logbook';
/** Siege adds its own. One that is laid over a fight holds it. */
export type Sheet = CommonSheet | 'seed' | 'shop' | 'armoury' | 'menu' | 'offer';
/** The browser's copy of the whole game is `outdated` while a newer one waits for the game to close. */
export type OfflineCopy = 'kept' | 'outdated';
export type Anchor = 'turntable' | 'clear';

/** What one mode puts on the console. */
export interface Face {
  Hud: FunctionComponent;
  /** The title's part that says what Start would play. */
  Venue: FunctionComponent;
  /** A line over a result's tally. */
  LastWord?: FunctionComponent;
  screens: Partial<Record<Screen, FunctionComponent>>;
  sheets: Partial<Record<Sheet, FunctionComponent>>;
  /** How a game ended, for screen readers. */
  outcome(game: Game): string;
}

export type Notice =
  | { kind: 'badLink'; name: string; value: string; allowed: string; needs?: Mode }
  | { kind: 'badReplay'; words(): string }
  | { kind: 'modelsFailed'; again?: boolean }
  | { kind: 'unplugged'; seat: Seat | null }
  | {
      kind:
        | 'migrated'
        | 'replayFailed'
        | 'blocked'
        | 'damaged'
        | 'newer'
        | 'contextLost'
        | 'languageFailed'
        | 'siegeFailed'
        | 'menusFailed'
        | 'arsenalFailed'
        | 'constructionFailed'
        | 'partnerFailed';
    };

export interface DeskSettings {
  volume: number;
  muted: boolean;
  language: Language | null;
  quality: QualityName | null;
  models: ModelMode;
  shake: boolean;
  rumble: boolean;
  padSeat: 0 | 1;
  partner: boolean;
  arsenal: boolean;
  arsenalTaught: boolean;
  keys: Keys;
}

/** How an import went. Its sentences are asked for at each render, so that they follow the language. */
export interface ImportReport {
  refused: boolean;
  words(): string[];
}

export interface SharingDesk {
  /** Whether a game is a stage of any day's run. */
  isDaily(setup: Setup): boolean;
  chooseDaily(): void;
  /** The address that opens the game on show for someone else. */
  challengeLink(): string;
  exportProfile(): void;
  /** Null if the code for it couldn't be fetched. */
  importProfile(file: Blob): Promise<ImportReport | null>;
}

/** A saved run, and where it is kept. `rest` is null once it is over. */
export interface ListedRun {
  key: string;
  run: { savedAt: number; recording: Recording; rest: object | null };
}

export interface RunsDesk {
  /** The latest that can be continued. */
  unfinished: ReadonlySignal<ListedRun | null>;
  /** Null until it has been fetched, which `showLogbook` sees to. */
  logbookSheet: ReadonlySignal<FunctionComponent | null>;
  /** The logbook or the viewer has been asked for, and its script is on its way. */
  fetchingReplays: ReadonlySignal<boolean>;
  takeUp(key: string): void;
  showLogbook(): void;
  /** Of the run that is being played. */
  recording(): Recording | undefined;
  watchReplay(): void;
  saveReplay(): void;
}

/** All that the screens may read and ask for. */
export interface Desk extends RunsDesk, SharingDesk {
  screen: ReadonlySignal<Screen>;
  sheet: Signal<Sheet | null>;
  /** The campaigns' guide and the credits, once one has been opened and has come. */
  handbook: ReadonlySignal<Face['sheets']>;
  /** Likewise the letters with which a gamepad spells a seed. */
  speller: ReadonlySignal<Face['sheets']>;
  /** That of the game on show. */
  face: ReadonlySignal<Face>;
  /** Set anew in each frame, as the game changes in place. */
  frame: ReadonlySignal<{ game: Game }>;
  /** What Start would play. */
  setup: ReadonlySignal<Setup>;
  /** The chosen mode's files are on their way. */
  fetching: ReadonlySignal<boolean>;
  /** The record to beat in the game on show: a score, or in Siege a wave. */
  best: ReadonlySignal<number>;
  recordHolder: ReadonlySignal<Game | null>;
  /** The numbers of Classic's stages that were won, and the highest of Endless. */
  cleared: ReadonlySignal<{ classic: readonly number[]; endless: number }>;
  settings: ReadonlySignal<DeskSettings>;
  /** The one in use, whether it was chosen or Auto found it. */
  quality: ReadonlySignal<QualityName>;
  /** The chosen quality's antialiasing differs from what the page opened with. */
  antialiasWaits: ReadonlySignal<boolean>;
  offlineCopy: ReadonlySignal<OfflineCopy | null>;
  notices: ReadonlySignal<readonly Notice[]>;
  /** The URL of the sheet of portraits. */
  portraits: ReadonlySignal<string>;
  manifest: ModelFacts;
  /** The one that was used last. */
  device: ReadonlySignal<Device>;
  /** Whether the touch controls are wanted. */
  touching: ReadonlySignal<boolean>;
  /** Whether each of co-op's two seats has a gamepad. */
  plugged: ReadonlySignal<readonly boolean[]>;
  /** Who last pressed a gamepad's button. Player one after a key, a click or a touch. */
  presser(): Seat;
  /** What the touch controls work. A lean is 1 at full travel. */
  thumbs: { readonly way: Way | null; lean(x: number, y: number): void; trigger(down: boolean, which: Trigger): void };
  /** The share of the models' bytes that is here, or null when none is awaited. */
  loading: ReadonlySignal<number | null>;
  /** Start has been pressed, and waits for the mode's files or the main models. */
  starting: ReadonlySignal<boolean>;
  /** What waits is a saved run. */
  resuming: ReadonlySignal<boolean>;
  /** The stage editor has been asked for, and its files are on their way. */
  constructing: ReadonlySignal<boolean>;
  construct(): void;
  choose(choice: Partial<Setup>): void;
  rollSeed(): void;
  start(): void;
  pause(): void;
  resume(): void;
  closeSheet(): void;
  retry(): void;
  next(): void;
  quit(): void;
  switchCamera(): void;
  /** Whether the camera shows the whole field. */
  isTactical(): boolean;
  /** Tries again for the models that didn't arrive, or plays on without them. */
  answerModels(retry: boolean): void;
  retryLanguage(): void;
  /** For a notice of a script that didn't arrive. */
  reload(notice: Notice): void;
  /** Names an element that the picture draws into, or keeps clear of. */
  anchor(name: Anchor, element: Element | null): void;
  change(settings: Partial<DeskSettings>): void;
  dismiss(notice: Notice): void;
}

export const DeskContext = createContext<Desk | null>(null);

export function useDesk(): Desk {
  return useContext(DeskContext) as Desk;
}

/** A ref for an anchor. It is named anew at each render, which may have moved it. */
export function useAnchor(name: Anchor): RefObject<HTMLDivElement | null> {
  const { anchor } = useDesk();
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    anchor(name, element.current);
    return () => anchor(name, null);
  });
  return element;
}

/** Reads one figure of the game in each frame, and renders again only when it changes. */
export function useGame<T>(read: (game: Game) => T): T {
  const { frame } = useDesk();
  return useComputed(() => read(frame.value.game)).value;
}
