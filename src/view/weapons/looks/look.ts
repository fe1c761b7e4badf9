import { type Color, Vector3 } from 'three';
import type { Point } from '../../../content/stage';
import type { Direction } from '../../../sim/command';
import type { Field } from '../../../sim/field';
import { ahead } from '../../../sim/geometry';
import { above } from '../../effects/bursts';
import type { Brushes } from '../paint/brushes';
import type { Swath } from '../paint/swaths';

/** Tiles above the ground at which shots fly and blows land. */
export const HIT_HEIGHT = 0.7;

/** A weapon as it points. */
export interface Aim {
  field: Field;
  /** The tank. */
  at: Point;
  facing: Direction;
  /** Tiles from the tank. */
  reach: number;
  muzzle: Vector3;
}

/** A shot as it is drawn. */
export interface Flight {
  id: number;
  /** Where it was so many tiles ago, and never further back than the muzzle. */
  behind(tiles: number): Vector3;
}

/** All that one weapon looks like. `charging` and `flying` paint one frame, and the others begin an effect. */
export interface Look {
  /** How hard a hit of its own kicks the camera, from 0 to 1. */
  kick: number;
  charging?(brushes: Brushes, ink: Color, aim: Aim, charge: number): void;
  fired(brushes: Brushes, ink: Color, aim: Aim): void;
  flying?(brushes: Brushes, ink: Color, flight: Flight): void;
  struck(brushes: Brushes, ink: Color, at: Vector3): void;
  burst?(brushes: Brushes, ink: Color, at: Point, radius: number): void;
}

/** The point so many tiles along an aim, and so many to its right. */
export function along({ at, facing }: Aim, tiles: number, aside: number = 0, height: number = HIT_HEIGHT): Vector3 {
  const step = ahead({ x: 0, y: 0 }, facing, 1);
  return above(at, height).add(new Vector3(step.x * tiles - step.y * aside, 0, step.y * tiles + step.x * aside));
}

/** A ring on the ground that runs out to the very edge of a blast. */
export function shockwave(brushes: Brushes, form: Swath, ink: Color, at: Point, radius: number, life: number): void {
  brushes.flare(life, (spent) => brushes.swath(form, spent, at, 0.08, radius, ink, 3 * (1 - spent)));
}
