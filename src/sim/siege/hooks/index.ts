import type { HazardName } from '../../../content/siege/hazards';
import { SIEGE_STAGES } from '../../../content/siege/stages';
import type { Point } from '../../../content/stage';
import type { Plot } from '../plots';
import type { Siege } from '../state';
import { freeze } from './freeze';
import { presses } from './presses';
import { sandstorm } from './sandstorm';

export interface Countdown {
  hazard: HazardName;
  /** While it is, `ticks` is how long it stays. Otherwise it is how soon it comes. */
  active: boolean;
  ticks: number;
}

/** All the ways in which a stage may add behaviour. Those that take a tick are pure, so the picture calls them too. */
export interface StageHooks {
  /** Runs in each tick, before anything moves. */
  tick?(siege: Siege): void;
  /** Whether no tower may stand on a plot. */
  reserves?(siege: Siege, plot: Plot): boolean;
  /** The share of its range that a tower at a place keeps. */
  rangeShare?(tick: number, at: Point): number;
  /** Tiles by which the camera moves to the right and up. Only the picture reads it. */
  cameraOffset?(tick: number): Point;
  countdown?(tick: number): Countdown;
}

const NO_HOOKS: StageHooks = {};

export function hooksOf({ stageId }: Pick<Siege, 'stageId'>): StageHooks {
  switch (SIEGE_STAGES[stageId].hazard) {
    case 'sandstorm':
      return sandstorm;
    case 'freeze':
      return freeze;
    case 'presses':
      return presses;
    case undefined:
      return NO_HOOKS;
  }
}
