import { SHELL_HALF_WIDTH } from '../../content/rules';
import type { Point } from '../../content/stage';
import { FIELD_SIZE, stopsShells, Terrain } from '../../content/terrain';
import type { Direction } from '../../sim/command';
import { type Field, insideField, sweep, terrainAt } from '../../sim/field';
import { ahead, HEADINGS } from '../../sim/geometry';
import type { Stance } from '../../sim/weapons/reach';

/** Tiles that a tank may still move between the bot's choice and its shot. */
export const SLACK = 0.06;

/** Plans try hundreds of these, and spreading the point into each would take a third of their time. */
export function stanceAt({ x, y }: Point, facing: Direction): Stance {
  return { x, y, facing };
}

/** Tiles by which a point is ahead of a stance; negative behind it. */
export function leadOf(from: Stance, to: Point): number {
  const { along, sign } = HEADINGS[from.facing];
  return (to[along] - from[along]) * sign;
}

/** Tiles by which a point is off a stance's line. */
export function asideOf(from: Stance, to: Point): number {
  const { across } = HEADINGS[from.facing];
  return Math.abs(to[across] - from[across]);
}

/** Whether a square of half-width `span` round a point touches the first `length` tiles of a stance's line. */
export function inLine(from: Stance, length: number, to: Point, span: number): boolean {
  const lead = leadOf(from, to);
  return asideOf(from, to) < span && lead > -span && lead < length + span;
}

/** Tiles that a shell flies at most before today's walls stop it. */
export function flightOf(field: Field, from: Stance): number {
  return sweep(field, from, SHELL_HALF_WIDTH - SLACK, from.facing, FIELD_SIZE, stopsShells) + SLACK;
}

/** The same if someone else shoots the first wall away meanwhile: a tile of it, or all brick and drums if `razed`. */
export function furthestFlightOf(field: Field, from: Stance, razed: boolean): number {
  const lasting = (terrain: Terrain): boolean => terrain === Terrain.steel || terrain === Terrain.beacon;
  if (razed) return sweep(field, from, SHELL_HALF_WIDTH - SLACK, from.facing, FIELD_SIZE, lasting) + SLACK;
  const flight = flightOf(field, from);
  const face = ahead(from, from.facing, flight + SHELL_HALF_WIDTH);
  if (!insideField(face) || lasting(terrainAt(field, face))) return flight;
  return flight + 1 + flightOf(field, stanceAt(ahead(from, from.facing, flight + 0.75), from.facing));
}
