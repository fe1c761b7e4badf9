import { Matrix4 } from 'three';
import type { Muzzle, Rigging } from '../../../../content/slots';
import { Fitment } from './fitment';

/** Where the copies of a fitment stand. */
type Copies = readonly Matrix4[];

const ONCE: Copies = [new Matrix4()];
/** What is drawn on the right also stands on the left. */
export const MIRRORED: Copies = [new Matrix4(), new Matrix4().makeScale(-1, 1, 1)];

/** Even steps round the tower's axis. */
export function radial(count: number): Copies {
  return Array.from({ length: count }, (_, index) => new Matrix4().makeRotationY((2 * Math.PI * index) / count));
}

/** A tower with all its ranks, from which both its code-built and its baked model are made. It faces -z. */
export class Drawing {
  readonly fitments: Fitment[] = [];

  constructor(readonly muzzle: Muzzle) {}

  fit(rigging: Rigging, copies: Copies = ONCE): Fitment {
    const fitment = new Fitment(rigging, copies);
    this.fitments.push(fitment);
    return fitment;
  }
}
