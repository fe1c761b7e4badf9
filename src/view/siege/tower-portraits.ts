import { type BufferGeometry, Euler, type Scene } from 'three';
import { TOWER_KINDS, type TowerKind } from '../../content/siege/names';
import { Batch } from '../batch';
import { houseMaterial } from '../look/house';
import { frame } from '../portraits';
import type { Wardrobe } from '../wardrobe';
import { towerModel } from './models/towers';

/** Of the head. The footing is of the lowest, as its bollards would take a third of the picture's width. */
const RANK = 1;
const THREE_QUARTER = new Euler(0.5, 2.6, 0);

/** Shrinks the parts of higher ranks to a point in the footing, so that they neither show nor widen the frame. */
function pose(geometry: BufferGeometry): BufferGeometry {
  const [positions, joints] = [geometry.getAttribute('position'), geometry.getAttribute('joint')];
  for (let vertex = 0; vertex < positions.count; vertex++) {
    const rank = joints.getX(vertex) ? 0 : RANK;
    if (joints.getY(vertex) > rank) positions.setXYZ(vertex, 0, 0, 0);
  }
  return frame(geometry, THREE_QUARTER);
}

/** Adds each tower to a studio, in the set of models on show, fitted to a cell of side 1 round `centreOf` it. */
export function seatTowers(
  studio: Scene,
  wardrobe: Wardrobe,
  centreOf: (kind: TowerKind, index: number) => readonly [x: number, y: number, z: number],
): void {
  const material = houseMaterial(wardrobe.weather, { snow: 0 });
  for (const [index, kind] of TOWER_KINDS.entries()) {
    const batch = new Batch(pose(towerModel(kind).geometry), material, 1, false);
    batch.put(Batch.at(...centreOf(kind, index)));
    studio.add(wardrobe.fit(batch, `tower-${kind}`, { snow: 0, adjust: pose }));
  }
}
