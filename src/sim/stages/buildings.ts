import { Terrain } from '../../content/terrain';
import { between, pick } from '../random';
import type { Plot, Sketch } from './sketch';

type Building = (sketch: Sketch, plot: Plot) => void;

const block: Building = (sketch, [x, y, width, height]) => {
  sketch.fill([x, y, width, height], Terrain.brick);
  sketch.fill([x, y + pick(sketch.random, [0, height - 2]), 2, 2], sketch.masonry());
  sketch.fill([x + width - 2, y, 2, 2], sketch.masonry());
};

/** A block with one corner given over to something else. */
const corner =
  (yard: Terrain): Building =>
  (sketch, plot) => {
    const [x, y, width, height] = plot;
    block(sketch, plot);
    if (width < 4 || height < 4) return;
    sketch.fill([x + pick(sketch.random, [0, width - 2]), y + pick(sketch.random, [0, height - 2]), 2, 2], yard);
  };

const store: Building = (sketch, plot) => {
  const [x, y, width, height] = plot;
  block(sketch, plot);
  sketch.fill([x + Math.floor(width / 2) - 1, y + height - 1, 2, 1], Terrain.drum);
};

const BUILDINGS = [block, block, corner(Terrain.ground), corner(Terrain.ground), corner(Terrain.foliage), store];

export function build(sketch: Sketch, plot: Plot): void {
  pick(sketch.random, BUILDINGS)(sketch, plot);
}

const FOOTPRINTS = [
  [4, 4],
  [4, 4],
  [6, 2],
  [4, 2],
  [2, 4],
  [2, 2],
] as const;

/** Puts up to `count` buildings on the two-tile grid, each with a street round it. */
export function settle(sketch: Sketch, count: number, on: Terrain = Terrain.ground): void {
  const { random } = sketch;
  for (let tries = 0, built = 0; tries < 200 && built < count; tries++) {
    const [width, height] = pick(random, FOOTPRINTS);
    const plot: Plot = [2 * between(random, 0, 13 - width / 2), 2 * between(random, 2, 12 - height / 2), width, height];
    if (!sketch.hasRoom(plot, on)) continue;
    build(sketch, plot);
    built++;
  }
}

/** Strews rounded patches over bare ground. */
export function strew(sketch: Sketch, terrain: Terrain, count: number, largest: number): void {
  const { random } = sketch;
  for (let i = 0; i < count; i++) {
    const size = (): number => between(random, 4, largest);
    sketch.patch([between(random, -2, 23), between(random, 2, 19), size(), size()], terrain);
  }
}
