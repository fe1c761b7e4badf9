import { SIEGE_STAGE_IDS } from '../../../src/content/siege/names';
import { CLASSIC_STAGES } from '../../../src/content/stages';
import { isOver } from '../../../src/sim/step';
import type { ModelSet } from '../../../src/view/models/detailed';
import { QUALITIES } from '../../../src/view/quality';
import type { ViewStats } from '../../../src/view/screen';
import type { View } from '../../../src/view/view';
import { createBlindView, readBareModels } from './blind-view';
import { coOpFight, type Fight, playOn, throngFight } from './fights';

/** Width and height in CSS pixels: a desktop, and a phone's picture upright and on its side. */
const WINDOWS = [
  [1920, 1080],
  [390, 600],
  [844, 390],
] as const;
const CAMERAS = ['chase', 'tactical'] as const;

export const FIGHTS = {
  classic: { stages: CLASSIC_STAGES.length, create: coOpFight },
  siege: { stages: SIEGE_STAGE_IDS.length, create: throngFight },
};

export type Counts = Pick<ViewStats, 'drawCalls' | 'triangles'>;
export type Peaks = Record<'high' | 'low', Counts>;

/** How often each fight is counted, and the seconds of play before each time. */
export interface Sampling {
  samples: number;
  apart: number;
}

/** Counts what the game's view draws. */
export class Census {
  private constructor(
    private readonly view: View,
    private readonly window: Parameters<typeof createBlindView>[0],
    private readonly detailed: ModelSet,
  ) {}

  static async create(): Promise<Census> {
    const window = { width: 1, height: 1 };
    return new Census(await createBlindView(window), window, await readBareModels());
  }

  /** The most in any frame, over every stage, set of models, window and camera. */
  peaks(mode: keyof typeof FIGHTS, { samples, apart }: Sampling): Peaks {
    const { view } = this;
    const peaks = { high: { drawCalls: 0, triangles: 0 }, low: { drawCalls: 0, triangles: 0 } };
    for (let stage = 1; stage <= FIGHTS[mode].stages; stage++) {
      const fight = FIGHTS[mode].create(stage);
      view.open(fight.game);
      for (let sample = 0; sample < samples && !isOver(fight.game); sample++) {
        playOn(view, fight, apart);
        for (const models of [this.detailed, {}]) {
          view.showModels(models);
          view.gradeNow();
          for (const quality of ['high', 'low'] as const) {
            view.setQuality(QUALITIES[quality]);
            this.raise(peaks[quality], fight);
          }
        }
      }
    }
    return peaks;
  }

  private raise(peak: Counts, { game }: Fight): void {
    const { view } = this;
    for (const [width, height] of WINDOWS) {
      Object.assign(this.window, { width, height });
      view.refit();
      for (const camera of CAMERAS) {
        view.rig.setMode(camera);
        // Its distance and its pitch each depend on the other.
        for (let round = 0; round < 4; round++) view.moveCamera(game, Infinity);
        view.draw(game, 1);
        const { drawCalls, triangles } = view.stats();
        peak.drawCalls = Math.max(peak.drawCalls, drawCalls);
        peak.triangles = Math.max(peak.triangles, triangles);
      }
    }
  }
}
