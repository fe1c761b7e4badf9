import { Matrix4 } from 'three';

export const FRONTS = ['+x', '-x', '+z', '-z'] as const;
export type Front = (typeof FRONTS)[number];

/** glTF's own convention. */
export const USUAL_FRONT: Front = '+z';

const QUARTER_TURNS: Record<Front, number> = { '-z': 0, '+x': 1, '+z': 2, '-x': 3 };

/** The turn about y that makes a model with this front face -z. */
export function turnFrom(front: Front): Matrix4 {
  const turn = new Matrix4().makeRotationY((QUARTER_TURNS[front] * Math.PI) / 2);
  return turn.fromArray(turn.elements.map(Math.round));
}
