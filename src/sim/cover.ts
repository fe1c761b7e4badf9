import { HULL } from '../content/rules';
import type { Point } from '../content/stage';
import { Terrain } from '../content/terrain';
import { type Field, shareUnder } from './field';

/** The share of a hull under foliage at which an enemy vanishes from the field, the radar and the markers. */
export const HIDDEN_SHARE = 0.75;

export function foliageShare(field: Field, hull: Point): number {
  return shareUnder(field, hull, HULL.halfWidth, Terrain.foliage);
}

export function isHidden(field: Field, hull: Point): boolean {
  return foliageShare(field, hull) >= HIDDEN_SHARE;
}
