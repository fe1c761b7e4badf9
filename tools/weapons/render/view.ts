import { Vector3 } from 'three';
import { FRAME_GRIP } from '../../../src/content/weapons/animations';

/**
 * The view is parallel, from the weapon's left, and slanted as a draughtsman's is: a side keeps its true shape on the
 * pixel grid, while the top and the front show as well. This is how far a pixel of depth moves a point up and left.
 */
const SLANT = 1 / 3;

export const TO_VIEWER = new Vector3(-SLANT, SLANT, 1).normalize();
/** From the top left. */
export const TO_LIGHT = new Vector3(-0.62, 0.62, 0.48).normalize();

/** Moves a point of a rig to its place in a frame. Its z stays, and is greater when nearer. */
export function project(point: Vector3): Vector3 {
  const { x, y, z } = point;
  return point.set(FRAME_GRIP[0] + x + SLANT * z, FRAME_GRIP[1] - y + SLANT * z, z);
}
