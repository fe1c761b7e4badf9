import type { BufferGeometry } from 'three';
import type { Muzzle } from '../../content/slots';

export interface TankModel {
  geometry: BufferGeometry;
  muzzle: Muzzle;
}

/** Building is slow, so each kind is built once. Every caller gets a geometry of its own, which it may change. */
export function builtOnce<Kind>(build: (kind: Kind) => TankModel): (kind: Kind) => TankModel {
  const built = new Map<Kind, TankModel>();
  return (kind) => {
    const model = built.get(kind) ?? build(kind);
    built.set(kind, model);
    return { ...model, geometry: model.geometry.clone() };
  };
}
