import { atMost, type Measure } from '../lab';
import { Census } from './census';

const CLASSIC = { samples: 24, apart: 3 };
const SIEGE = { samples: 12, apart: 5 };

export const GEOMETRY: Measure = {
  method:
    "The painter's counts, with the game's view in Node on a mock of WebGL. The most in any frame of every stage, " +
    `counted each ${CLASSIC.apart} s (Siege: ${SIEGE.apart} s) with both sets of models and both cameras, ` +
    "in a desktop's window and a phone's both ways up.",
  async take() {
    const census = await Census.create();
    const classic = census.peaks('classic', CLASSIC);
    const siege = census.peaks('siege', SIEGE);
    return [
      atMost('Draw calls in a co-op Classic fight, high quality', classic.high.drawCalls, 60),
      atMost('Triangles there', classic.high.triangles, 400_000),
      atMost('Triangles there, on low', classic.low.triangles, 120_000),
      atMost('Draw calls in Siege with 200 raiders and 60 towers', siege.high.drawCalls, 100),
      atMost('Triangles in that Siege', siege.high.triangles, 800_000),
      atMost('Triangles in that Siege, on low', siege.low.triangles, 300_000),
    ];
  },
};
