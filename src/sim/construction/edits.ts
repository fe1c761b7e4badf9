import type { CustomStage } from '../../content/custom-stage';
import type { EnemyKind } from '../../content/enemies';
import type { Point, Wave } from '../../content/stage';
import { stopsHulls, Terrain } from '../../content/terrain';
import { overlap } from '../geometry';
import { beaconOf, ringAround } from '../stages/places';
import { PIECE_SIZE, tilesOf } from './footprint';

/** Each edit returns a new stage, or the same one where nothing changes. */
function lay(
  stage: CustomStage,
  tiles: readonly Point[],
  terrain: Terrain,
  over: (old: Terrain) => boolean = () => true,
): CustomStage {
  const rows = [...stage.rows];
  for (const tile of tiles) {
    const [x, y] = [Math.floor(tile.x), Math.floor(tile.y)];
    const row = rows[y];
    if (row && over(row[x] as Terrain)) rows[y] = row.slice(0, x) + terrain + row.slice(x + 1);
  }
  return rows.every((row, y) => row === stage.rows[y]) ? stage : { ...stage, rows };
}

const placesOf = ({ gates, starts }: CustomStage): Point[] => [...gates, ...starts];

/** Paint goes round the beacon, and whatever would stop a hull goes round the gates and starts. */
export function paint(stage: CustomStage, tiles: readonly Point[], terrain: Terrain): CustomStage {
  const kept = stopsHulls(terrain) ? placesOf(stage) : [];
  const free = tiles.filter((tile) => !kept.some((place) => overlap(tile, place, PIECE_SIZE / 2)));
  return lay(stage, free, terrain, (old) => old !== Terrain.beacon);
}

/** It takes its ring of brick along. Null where a gate or a start is in the way. */
export function moveBeacon(stage: CustomStage, to: Point): CustomStage | null {
  const from = beaconOf(stage);
  if (from.x === to.x && from.y === to.y) return stage;
  if (placesOf(stage).some((place) => overlap(place, to, PIECE_SIZE))) return null;
  const unringed = lay(stage, ringAround(from), Terrain.ground, (old) => old === Terrain.brick);
  const lifted = lay(unringed, tilesOf(from, PIECE_SIZE), Terrain.ground);
  return paint(lay(lifted, tilesOf(to, PIECE_SIZE), Terrain.beacon), ringAround(to), Terrain.brick);
}

/** Takes away what would stop a hull at a place that has just been put down. Null where another piece is in the way. */
function settle(stage: CustomStage, place: Point): CustomStage | null {
  const others = [beaconOf(stage), ...placesOf(stage).filter((other) => other !== place)];
  if (others.some((other) => overlap(other, place, PIECE_SIZE))) return null;
  return lay(stage, tilesOf(place, PIECE_SIZE), Terrain.ground, stopsHulls);
}

export function moveStart(stage: CustomStage, seat: 0 | 1, to: Point): CustomStage | null {
  const [first, second] = stage.starts;
  return settle({ ...stage, starts: seat === 0 ? [to, second] : [first, to] }, to);
}

/** An index past the last gate adds one. */
export function moveGate(stage: CustomStage, index: number, to: Point): CustomStage | null {
  return settle({ ...stage, gates: stage.gates.toSpliced(index, 1, to) }, to);
}

export function removeGate(stage: CustomStage, index: number): CustomStage {
  return { ...stage, gates: stage.gates.toSpliced(index, 1) };
}

/** The wave in which enemies arrive in this order. */
export function waveOf(order: readonly EnemyKind[]): Wave {
  const wave: [number, EnemyKind][] = [];
  for (const kind of order) {
    const last = wave.at(-1);
    if (last?.[1] === kind) last[0]++;
    else wave.push([1, kind]);
  }
  return wave;
}
