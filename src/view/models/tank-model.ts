import type { BufferGeometry } from 'three';
import type { Muzzle } from '../../content/slots';

export interface TankModel {
  geometry: BufferGeometry;
  muzzle: Muzzle;
}
