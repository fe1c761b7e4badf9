import { MathUtils } from 'three';

/** The yaw at which a model faces along a step of the map. */
export function yawAlong(east: number, south: number): number {
  return Math.atan2(-east, -south);
}

/** Turns a yaw some share of the shorter way to another. */
export function turnTowards(yaw: number, goal: number, share: number): number {
  return yaw + (MathUtils.euclideanModulo(goal - yaw + Math.PI, 2 * Math.PI) - Math.PI) * share;
}
