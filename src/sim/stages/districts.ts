import type { District } from '../../content/endless';
import { FIELD_SIZE, Terrain } from '../../content/terrain';
import { between, chance, pick } from '../random';
import { build, settle, strew } from './buildings';
import type { Sketch } from './sketch';

/** A river winds from west to east, under bridges with a pier at each end. */
function river(sketch: Sketch): void {
  const { random } = sketch;
  const bridges = [between(random, 1, 3), between(random, 9, 11), ...(chance(random, 0.5) ? [7] : [])];
  let y = between(random, 10, 12);
  for (let reach = 0; reach < FIELD_SIZE / 2; reach++) {
    const x = reach * 2;
    if (bridges.includes(reach)) {
      sketch.fill([x - 2, y - 2, 2, 2], sketch.masonry());
      sketch.fill([x + 2, y + 3, 2, 2], sketch.masonry());
      continue;
    }
    sketch.fill([x, y, 2, 3], Terrain.water);
    if (chance(random, 0.35)) sketch.fill([x, y + 3, 2, 1], Terrain.foliage, (old) => old === Terrain.ground);
    if (!bridges.includes(reach + 1)) y = Math.max(9, Math.min(13, y + between(random, -1, 1)));
  }
  settle(sketch, 12);
  strew(sketch, Terrain.foliage, 2, 4);
}

/** A walled yard with corner towers and gateways, sometimes behind a moat. */
function fort(sketch: Sketch): void {
  const { random } = sketch;
  const left = pick(random, [4, 6]);
  const top = pick(random, [4, 5]);
  const bottom = pick(random, [16, 17]);
  sketch.fill([left, top, 13 - left, bottom + 2 - top], Terrain.brick);
  sketch.fill([left + 2, top + 2, 11 - left, bottom - top - 2], Terrain.ground);
  for (const y of [top, bottom]) {
    sketch.fill([left - 1, y - (y === top ? 1 : 0), 3, 3], sketch.masonry());
    sketch.fill([left, y, 2, 2], Terrain.steel);
    sketch.fill([pick(random, [left + 2, 12]), y, 2, 2], Terrain.ground);
  }
  const gateway = between(random, top + 4, bottom - 4);
  if (chance(random, 0.6)) sketch.fill([left - 2, top + 2, 2, bottom - top - 2], Terrain.water);
  sketch.fill([left - 2, gateway, 4, 2], Terrain.ground);
  sketch.fill([12, 10, 1, 3], pick(random, [Terrain.drum, Terrain.foliage, Terrain.water]));
  sketch.fill([2, 22, 4, 2], sketch.masonry());
  sketch.patch([-1, between(random, 3, 16), 3, 6], Terrain.foliage);
  sketch.mirror();
}

/** City blocks of uneven sizes, with a park or a basin among them. */
function avenues(sketch: Sketch): void {
  const { random } = sketch;
  const columns = pick(random, [
    [
      [2, 4],
      [8, 4],
    ],
    [
      [0, 3],
      [5, 4],
      [11, 2],
    ],
    [
      [2, 6],
      [10, 3],
    ],
    [
      [0, 2],
      [4, 6],
      [12, 1],
    ],
  ] as const);
  for (let y = 3; y < 22; ) {
    const height = Math.min(pick(random, [2, 4, 4, 5]), 24 - y);
    for (const [x, width] of columns) {
      if (chance(random, 0.2)) sketch.fill([x, y, width, height], pick(random, [Terrain.foliage, Terrain.water]));
      else if (width < 2) sketch.fill([x, y, width, height], Terrain.brick);
      else build(sketch, [x, y, width, height]);
    }
    y += height + 2;
  }
  sketch.mirror();
}

/** Thickets that hide the enemy, round a pond and a few ruins, cut by two rides. */
function woods(sketch: Sketch): void {
  const { random } = sketch;
  sketch.patch([pick(random, [2, 18]), between(random, 7, 13), 6, 5], Terrain.water);
  settle(sketch, 9);
  strew(sketch, Terrain.foliage, 16, 7);
  const thicket = (old: Terrain): boolean => old === Terrain.foliage;
  sketch.fill([0, 2 * between(random, 4, 8), FIELD_SIZE, 2], Terrain.ground, thicket);
  sketch.fill([pick(random, [8, 16]), 0, 2, FIELD_SIZE], Terrain.ground, thicket);
}

/** A frozen lake with open holes, and huts to stop against. */
function icefield(sketch: Sketch): void {
  const { random } = sketch;
  sketch.patch([between(random, 2, 5), between(random, 5, 7), 18, 11], Terrain.ice);
  strew(sketch, Terrain.ice, 6, 9);
  for (const x of [between(random, 4, 6), between(random, 17, 19)]) {
    const y = between(random, 7, 13);
    sketch.fill([x, y, 3, 2], Terrain.water);
    sketch.fill([x + 1, y + 1, 3, 2], Terrain.water);
  }
  settle(sketch, 10, Terrain.ice);
  strew(sketch, Terrain.foliage, 3, 4);
}

/** Long racks in staggered rows, with drums stacked in their bays. */
function depot(sketch: Sketch): void {
  const { random } = sketch;
  for (let y = 3, row = between(random, 0, 1); y < 21; y += pick(random, [4, 4, 5]), row++) {
    for (let x = row % 2 === 0 ? 0 : 2; x < 12; ) {
      const length = Math.min(pick(random, [4, 6, 6]), 13 - x);
      for (let bay = 0; bay < length; bay += 2) sketch.fill([x + bay, y, 2, 2], sketch.masonry());
      if (chance(random, 0.5)) sketch.fill([x + 1, y + between(random, 0, 1), 2, 1], Terrain.drum);
      x += length + 2;
    }
  }
  sketch.mirror();
}

export const DRAW_DISTRICT: Record<District, (sketch: Sketch) => void> = {
  river,
  fort,
  avenues,
  woods,
  icefield,
  depot,
};
