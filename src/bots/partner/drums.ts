import { DRUM } from '../../content/rules';
import type { Point } from '../../content/stage';
import { FIELD_SIZE, Terrain } from '../../content/terrain';
import { TICKS_PER_SECOND } from '../../content/time';
import { type Field, terrainAt } from '../../sim/field';
import { distance, overlap } from '../../sim/geometry';
import type { Game } from '../../sim/state';
import { couldReach } from './human';

/** Tiles from the beacon's centre to the middle of its ring. */
const RING_TILES = 1.5;
/** Tiles beyond a blast that the bot wants for itself. */
const BERTH = 1.5;

const TILES: readonly Point[] = Array.from({ length: FIELD_SIZE * FIELD_SIZE }, (_, index) => ({
  x: (index % FIELD_SIZE) + 0.5,
  y: Math.floor(index / FIELD_SIZE) + 0.5,
}));

const memo = new WeakMap<Field, { revision: number; drums: Point[] }>();

export function drumsOf(field: Field): readonly Point[] {
  let known = memo.get(field);
  if (known?.revision !== field.revision) {
    known = { revision: field.revision, drums: TILES.filter((tile) => terrainAt(field, tile) === Terrain.drum) };
    memo.set(field, known);
  }
  return known.drums;
}

/** All the drums that go up if these do. */
export function chainFrom(field: Field, lit: readonly Point[]): Point[] {
  if (lit.length === 0) return [];
  const chain = new Set(drumsOf(field).filter((drum) => lit.some((first) => distance(first, drum) === 0)));
  for (const link of chain) for (const drum of drumsOf(field)) if (distance(link, drum) <= DRUM.radius) chain.add(drum);
  return [...chain];
}

/** Whether lighting these drums in `lag` seconds could catch the ring, the bot, or the human wherever they drive. */
export function backfires(game: Game, bot: Point, lit: readonly Point[], lag: number): boolean {
  const chain = chainFrom(game.field, lit);
  const time = lag + (DRUM.fuse + DRUM.chainFuse * chain.length) / TICKS_PER_SECOND;
  return chain.some(
    (drum) =>
      overlap(drum, game.beacon, RING_TILES + DRUM.radius) ||
      distance(drum, bot) < DRUM.radius + BERTH ||
      couldReach(game, drum, DRUM.radius, time),
  );
}
