import type { ReadonlySignal, Signal } from '@preact/signals';
import type { Landmark } from '../../sim/replay/landmarks';
import type { Recording } from '../../sim/replay/recording';
import type { ListedRun } from '../desk';

export const SPEEDS: readonly number[] = [0.5, 1, 2, 4, 8];
export const CAMERAS = ['chase', 'tactical', 'free'] as const;
export type ViewerCamera = (typeof CAMERAS)[number];

/** It is `waiting` while it seeks, or for the next hash to be checked. */
export type ReelState = 'ready' | 'waiting' | 'finished';

/** All that the viewer may read and ask for. Places and lengths are in ticks. */
export interface ViewerDesk {
  readonly recording: Recording;
  readonly length: number;
  position: ReadonlySignal<number>;
  /** How far the replay is known to be the game that was recorded. */
  checked: ReadonlySignal<number>;
  /** Beyond that it isn't. */
  strayed: ReadonlySignal<boolean>;
  landmarks: ReadonlySignal<readonly Landmark[]>;
  state: ReadonlySignal<ReelState>;
  paused: ReadonlySignal<boolean>;
  speed: ReadonlySignal<number>;
  camera: ReadonlySignal<ViewerCamera>;
  /** A pointer is down on the bar, which holds the picture. */
  gripped: Signal<boolean>;
  toggle(): void;
  seek(position: number): void;
  skip(steps: number): void;
  hasten(steps: number): void;
  switchCamera(): void;
}

export interface Exits {
  leave(): void;
  save(): void;
}

export interface LogbookDesk {
  entries: ReadonlySignal<readonly ListedRun[]>;
  /** Runs that a later release saved. */
  newer: ReadonlySignal<number>;
  remove(key: string): void;
  watch(recording: Recording): void;
  save(recording: Recording): void;
  pick(): void;
}
