import type { Point } from '../content/stage';
import { FIELD_SIZE, stopsHulls, Terrain } from '../content/terrain';
import { DIRECTIONS, type Direction } from './command';
import { CELLS, CELLS_PER_TILE, type Field } from './field';
import { directionOf, HEADINGS } from './geometry';
import type { Hull } from './state';

/**
 * Routes run over nodes: the tile corners, where a hull stands on four whole tiles. The nodes on the field's edge are
 * always blocked, so no search needs a bounds check.
 */
const ROW = FIELD_SIZE + 1;
export const NODE_COUNT = ROW * ROW;
const STRIDE: Record<Direction, number> = { north: -ROW, east: 1, south: ROW, west: -1 };
const STRIDES = Object.values(STRIDE);

export const BLOCKED = 255;
export const UNREACHABLE = 0xffff;

/** The whole-number cost of standing on a terrain, from 1 up to `BLOCKED`. */
export type Toll = (terrain: Terrain) => number;

const BRICK_TOLL = 4;
export const byStreet: Toll = (terrain) => (stopsHulls(terrain) ? BLOCKED : 1);
export const throughBrick: Toll = (terrain) => (terrain === Terrain.brick ? BRICK_TOLL : byStreet(terrain));
export const toBeacon: Toll = (terrain) => (terrain === Terrain.beacon ? BRICK_TOLL : throughBrick(terrain));

export function nodeAt(point: Point): number {
  return Math.round(point.y) * ROW + Math.round(point.x);
}

export function nodePoint(node: number): Point {
  return { x: node % ROW, y: Math.floor(node / ROW) };
}

// Only a memo: a copied field works out the same costs again.
const memo = new WeakMap<Field, { revision: number; byToll: Map<Toll, Uint8Array> }>();

/** Each node's cost: the highest toll under a hull there. The result is shared, so copy it before changing it. */
export function nodeCosts(field: Field, toll: Toll): Uint8Array {
  let known = memo.get(field);
  if (known?.revision !== field.revision) {
    known = { revision: field.revision, byToll: new Map() };
    memo.set(field, known);
  }
  const costs = known.byToll.get(toll) ?? measureNodes(field, toll);
  known.byToll.set(toll, costs);
  return costs;
}

function measureNodes(field: Field, toll: Toll): Uint8Array {
  const costs = new Uint8Array(NODE_COUNT);
  for (let y = 0; y < FIELD_SIZE; y++) {
    for (let x = 0; x < FIELD_SIZE; x++) {
      const cost = tileToll(field, x, y, toll);
      for (const offset of CORNERS) {
        const node = y * ROW + x + offset;
        if (cost > (costs[node] as number)) costs[node] = cost;
      }
    }
  }
  for (let i = 0; i < ROW; i++) {
    costs[i] = costs[NODE_COUNT - 1 - i] = costs[i * ROW] = costs[i * ROW + FIELD_SIZE] = BLOCKED;
  }
  return costs;
}
const CORNERS = [0, 1, ROW, ROW + 1];

/** The highest toll among a tile's cells. Most tiles are of one terrain, which is asked about once. */
function tileToll({ cells }: Field, x: number, y: number, toll: Toll): number {
  const first = (y * CELLS + x) * CELLS_PER_TILE;
  const terrain = cells[first] as Terrain;
  let cost = toll(terrain);
  for (const offset of OTHER_CELLS) {
    const other = cells[first + offset] as Terrain;
    if (other !== terrain) cost = Math.max(cost, toll(other));
  }
  return cost;
}
const OTHER_CELLS = [1, CELLS, CELLS + 1];

/** The cost of the cheapest route from every node to the nearest goal: Dijkstra with a bucket for each total. */
export function routeCosts(costs: Uint8Array, goals: readonly Point[]): Uint16Array {
  const totals = new Uint16Array(NODE_COUNT).fill(UNREACHABLE);
  const buckets: number[][] = [goals.map(nodeAt)];
  for (const goal of goals) totals[nodeAt(goal)] = 0;
  for (let total = 0; total < buckets.length; total++) {
    for (const node of buckets[total] ?? []) {
      for (let way = 0; way < STRIDES.length; way++) {
        const next = node + (STRIDES[way] as number);
        const cost = costs[next] ?? BLOCKED;
        if (cost === BLOCKED || totals[next] !== UNREACHABLE) continue;
        totals[next] = total + cost;
        const bucket = buckets[total + cost];
        if (bucket) bucket.push(next);
        else buckets[total + cost] = [next];
      }
    }
  }
  return totals;
}

export function reaches(totals: Uint16Array, point: Point): boolean {
  return totals[nodeAt(point)] !== UNREACHABLE;
}

/** The first step of the route from a point, keeping to `preferred` where that is as good. Null at a goal or cut off. */
export function downhill(totals: Uint16Array, from: Point, preferred: Direction): Direction | null {
  const node = nodeAt(from);
  let lowest = totals[node] ?? UNREACHABLE;
  let best: Direction | null = null;
  for (const direction of [preferred, ...DIRECTIONS]) {
    const total = totals[node + STRIDE[direction]] ?? UNREACHABLE;
    if (total < lowest) {
      lowest = total;
      best = direction;
    }
  }
  return best;
}

/** Tiles off a lane's middle at which a driver turns into it, and at which one already in it corrects. */
const TURN_IN = 0.12;
const DRIFT = 0.27;

/** The way to drive now so as to leave the nearest node in `direction`, lining up with the lane first. */
export function steer(hull: Hull, direction: Direction): Direction {
  const { across } = HEADINGS[direction];
  const offset = Math.round(hull[across]) - hull[across];
  return Math.abs(offset) > (hull.facing === direction ? DRIFT : TURN_IN) ? directionOf(across, offset) : direction;
}
