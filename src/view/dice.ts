import { MathUtils } from 'three';
import { createRandom, fraction } from '../sim/random';

/** A number between two others. Pictures throw their own dice, never the rules'. */
export type Dice = (least: number, most: number) => number;

export function createDice(seed: string): Dice {
  const random = createRandom(seed);
  return (least, most) => MathUtils.lerp(least, most, fraction(random));
}

/** From 0 to 1, and always the same for a place: a brick keeps its tone when its wall is rebuilt. */
export function grain(x: number, y: number, z: number = 0): number {
  return MathUtils.euclideanModulo(Math.sin(x * 91.7 + y * 47.3 + z * 23.9) * 9731.17, 1);
}
