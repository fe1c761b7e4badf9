import type { Point } from '../content/stage';
import { DIRECTIONS, type Direction } from './command';
import { cycle } from './lists';

/** Boxes that overlap by less than this only touch. It absorbs rounding after a move to contact. */
export const TOUCH = 1e-6;

export interface Heading {
  /** The axis of travel. */
  along: 'x' | 'y';
  across: 'x' | 'y';
  sign: 1 | -1;
  /** The unit step. */
  x: number;
  y: number;
}

export const HEADINGS: Record<Direction, Heading> = {
  north: { along: 'y', across: 'x', sign: -1, x: 0, y: -1 },
  east: { along: 'x', across: 'y', sign: 1, x: 1, y: 0 },
  south: { along: 'y', across: 'x', sign: 1, x: 0, y: 1 },
  west: { along: 'x', across: 'y', sign: -1, x: -1, y: 0 },
};

export function directionOf(axis: 'x' | 'y', sign: number): Direction {
  if (axis === 'x') return sign > 0 ? 'east' : 'west';
  return sign > 0 ? 'south' : 'north';
}

/** Turned clockwise. */
export function turned(direction: Direction, quarters: number): Direction {
  return cycle(DIRECTIONS, DIRECTIONS.indexOf(direction) + quarters);
}

export function ahead(point: Point, direction: Direction, tiles: number): Point {
  const heading = HEADINGS[direction];
  return { x: point.x + heading.x * tiles, y: point.y + heading.y * tiles };
}

export function distance(a: Point, b: Point): number {
  const x = a.x - b.x;
  const y = a.y - b.y;
  return Math.sqrt(x * x + y * y);
}

/** Whether two boxes overlap, where `span` is the sum of their half-widths. */
export function overlap(a: Point, b: Point, span: number): boolean {
  return Math.abs(a.x - b.x) < span - TOUCH && Math.abs(a.y - b.y) < span - TOUCH;
}

/** How far a box travels before it touches another: 0 if they overlap ahead, Infinity if it misses. */
export function gapTo(from: Point, direction: Direction, to: Point, span: number): number {
  return gapAlong(from, HEADINGS[direction], to, span);
}

/** `gapTo` for a loop, which looks its heading up once. */
export function gapAlong(from: Point, heading: Heading, to: Point, span: number): number {
  const x = to.x - from.x;
  const y = to.y - from.y;
  if (Math.abs(x * heading.y + y * heading.x) >= span - TOUCH) return Infinity;
  const lead = x * heading.x + y * heading.y;
  return lead < 0 ? Infinity : Math.max(0, lead - span);
}
