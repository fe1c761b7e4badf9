import type { BufferGeometry } from 'three';

export interface TankModel {
  geometry: BufferGeometry;
  /** The barrel's mouth: tiles above the ground, and ahead of the hull's centre. Only pictures read it. */
  muzzle: { height: number; reach: number };
}
