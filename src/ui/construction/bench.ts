import type { ReadonlySignal, Signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Brush } from '../../content/construction';
import type { CustomStage } from '../../content/custom-stage';
import type { Refusal } from '../../sim/construction/stroke';
import type { Warning } from '../../sim/construction/warnings';
import type { Setup } from '../../sim/setup';
import type { Explained } from './text/explain';

/** As `KeyboardEvent.code`. The tools' are the number row, in their order. */
export const BENCH_KEYS = {
  tools: [...[...'1234567890'].map((digit) => `Digit${digit}`), 'Minus'],
  size: 'KeyB',
  mirror: 'KeyX',
};

export type Dialog = 'details' | 'naming' | 'new' | 'saved' | 'share';
export type Answer = 'keepBoth' | 'replace' | 'saveFirst' | 'discard' | 'remove';

/** Asked before a stage or a change would be lost. It can always be cancelled. */
export interface Question {
  kind: 'clash' | 'unsaved' | 'remove';
  stage: CustomStage;
  answers: Partial<Record<Answer, () => void>>;
}

/** What has just happened. */
export type Remark =
  | { kind: 'saved'; name: string; kept?: string; twin?: true }
  | { kind: 'full'; most: number }
  | { kind: 'damaged' | 'newer' | 'stale' }
  | { kind: 'refused'; source: 'link' | 'text' | 'file'; error: Explained };

/** All that Construction's screens may read and ask for, besides the `Desk`. */
export interface Bench {
  bench: {
    stage: ReadonlySignal<CustomStage>;
    brush: ReadonlySignal<Brush>;
    refusal: ReadonlySignal<Refusal | null>;
    warnings: ReadonlySignal<readonly Warning[]>;
    canUndo: ReadonlySignal<boolean>;
    canRedo: ReadonlySignal<boolean>;
    choose(choice: Partial<Brush>): void;
    turn(part: keyof Brush): void;
    change(details: Partial<Pick<CustomStage, 'name' | 'biome' | 'wave'>>): void;
    undo(): void;
    redo(): void;
  };
  workshop: {
    gift: ReadonlySignal<CustomStage | null>;
    dialog: Signal<Dialog | null>;
    renaming: Signal<CustomStage | null>;
    spelling: Signal<boolean>;
    remark: Signal<Remark | null>;
    imported: ReadonlySignal<readonly CustomStage[]>;
    choose(crew: Partial<Setup>): void;
    play(stage: CustomStage): void;
    tryDraft(): void;
    save(): void;
    open(stage: CustomStage): void;
    back(): void;
    leave(): void;
    close(): void;
    closeLetters(): void;
    importText(text: string): Promise<void>;
    importFile(file: Blob): Promise<void>;
    /** The address that opens a stage: this page's, or another with the stage added. */
    linkTo(stage: CustomStage, address?: string): Promise<string>;
  };
  library: {
    question: ReadonlySignal<Question | null>;
    save(): void;
    keep(stage: CustomStage): void;
    rename(stage: CustomStage, name: string): void;
    remove(stage: CustomStage): void;
  };
  saved: ReadonlySignal<readonly CustomStage[]>;
  /** The URL of the sheet of `SWATCHES`. */
  swatches: ReadonlySignal<string>;
  /** An empty stage, under a name that no saved one has. */
  blank(): CustomStage;
  rollSeed(): string;
  /** A name as it would be kept, or null if it can't be one. */
  tidyName(typed: string): string | null;
  /** A key that the player has given to the tank is no shortcut here. */
  isTankKey(code: string): boolean;
  /** Lets pointers on an element paint the field behind it. */
  paintOn(surface: HTMLElement): void;
}

export const BenchContext = createContext<Bench | null>(null);

export function useBench(): Bench {
  return useContext(BenchContext) as Bench;
}
