import { BIOME_DISTRICTS, type District, STEEL_SHARE, WAVE_MIX } from '../../content/endless';
import { ENEMY_KINDS, type EnemyKind } from '../../content/enemies';
import { WAVE } from '../../content/rules';
import { BIOMES, type Stage, USUAL_PLACES, type Wave } from '../../content/stage';
import { stopsHulls, Terrain } from '../../content/terrain';
import { rampAt } from '../arcade/difficulty';
import { cycle } from '../lists';
import { between, createRandom, fraction, pick, type Random } from '../random';
import type { Setup } from '../setup';
import { DRAW_DISTRICT } from './districts';
import { type Plot, Sketch } from './sketch';
import { joinStreets } from './streets';

const BEACON_PLOT: Plot = [12, 24, 2, 2];
const RING_PLOT: Plot = [11, 23, 4, 3];
/** Kept clear round the beacon and the starts, and wide enough that no drum stands beside a start. */
const YARD: Plot = [8, 21, 10, 5];
const SAFE_GROUND: Plot = [5, 21, 16, 5];

/** An Endless stage. It depends on the seed, the first biome and its number alone. */
export function generateStage({ seed, stage, biome: firstBiome }: Setup): Stage<District> {
  const turn = BIOMES.indexOf(firstBiome) + stage - 1;
  const biome = cycle(BIOMES, turn);
  const firstRound = between(createRandom(`round ${seed}`), 0, BIOME_DISTRICTS[biome].length - 1);
  const district = cycle(BIOME_DISTRICTS[biome], firstRound + Math.floor(turn / BIOMES.length));
  const random = createRandom(`map ${stage} ${seed}`);

  const sketch = new Sketch(random, STEEL_SHARE[biome]);
  DRAW_DISTRICT[district](sketch);
  drawPlaces(sketch);
  const baffles = drawBaffles(sketch);
  joinStreets(sketch, USUAL_PLACES.starts[0], [RING_PLOT, ...baffles]);

  return { id: district, biome, wave: generateWave(random, stage), ...USUAL_PLACES, rows: sketch.rows() };
}

function drawPlaces(sketch: Sketch): void {
  for (const { x, y } of USUAL_PLACES.gates) sketch.fill([x - 1, y - 1, 2, 2], Terrain.ground);
  sketch.fill(SAFE_GROUND, Terrain.brick, (old) => old === Terrain.drum);
  sketch.fill(YARD, Terrain.ground);
  sketch.fill(RING_PLOT, Terrain.brick);
  sketch.fill(BEACON_PLOT, Terrain.beacon);
}

/** Two staggered steel walls that, between them, close the middle gate's line of fire. */
function drawBaffles(sketch: Sketch): Plot[] {
  const { random } = sketch;
  const [near, far] = pick(random, [
    [10, 13],
    [13, 10],
  ] as const);
  const baffles: Plot[] = [
    [far, between(random, 4, 6), 3, 1],
    [near, between(random, 17, 18), 3, 1],
  ];
  for (const baffle of baffles) {
    const [x, y, width] = baffle;
    sketch.fill([x, y + 1, width, 1], Terrain.brick, (old) => !stopsHulls(old));
    sketch.fill(baffle, Terrain.steel);
  }
  return baffles;
}

/** Deals the stage's mix exactly, so that no seed makes a later wave lighter, with the heavier kinds tending to come late. */
function generateWave(random: Random, stage: number): Wave {
  const weights = ENEMY_KINDS.map((kind) => rampAt(WAVE_MIX[kind], stage));
  const total = weights.reduce((sum, weight) => sum + weight);
  const dealt: { kind: EnemyKind; order: number }[] = [];
  let share = 0;
  for (const [rank, kind] of ENEMY_KINDS.entries()) {
    share += cycle(weights, rank) / total;
    while (dealt.length < Math.round(share * WAVE.size)) dealt.push({ kind, order: rank + 5 * fraction(random) });
  }

  const wave: [number, EnemyKind][] = [];
  for (const { kind } of dealt.sort((a, b) => a.order - b.order)) {
    const last = wave.at(-1);
    if (last?.[1] === kind) last[0]++;
    else wave.push([1, kind]);
  }
  return wave;
}
