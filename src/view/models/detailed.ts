import { BufferAttribute, BufferGeometry, Matrix4, type Mesh, type MeshStandardMaterial, Vector3 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Muzzle, Rigging, SlotName } from '../../content/slots';
import { cycle } from '../../sim/lists';

/** Tiles that a track runs in one step, and so a wheel's rim. */
const STEP = 0.105;

export type Piece = Mesh<BufferGeometry, MeshStandardMaterial>;

/** A slot's GLB, read once however many times it is shown. */
export interface DetailedModel {
  pieces: readonly Piece[];
  materials: readonly MeshStandardMaterial[];
  muzzle?: Muzzle;
}

export type ModelSet = Partial<Record<SlotName, DetailedModel>>;

/** All the pieces as one geometry that can be instanced: a group for each material, and their rigging in its vertices. */
export function flatten({ pieces, materials }: DetailedModel, seat: number = 0): BufferGeometry {
  const shown = pieces.filter((piece) => (riggingOf(piece).seat ?? seat) === seat);
  const groups = materials.map((material) =>
    mergeGeometries(shown.filter((piece) => piece.material === material).map((piece) => place(piece, pieces))),
  );
  return mergeGeometries(groups, true);
}

/** A tower's rigging, as its vertices hold it. */
export const jointOf = ({ still, rank = 0, plunge = 0 }: Rigging): number[] => [still ? 1 : 0, rank, plunge];

const riggingOf = (piece: Piece): Rigging => piece.userData;

/** A piece in the model's own space, with the same plain attributes whichever its file had. */
function place(piece: Piece, all: readonly Piece[]): BufferGeometry {
  const source = piece.geometry;
  const { count } = source.getAttribute('position');
  const geometry = new BufferGeometry();
  const fill = (name: string, size: number, read: (vertex: number, axis: number) => number | undefined): void => {
    const values = new Float32Array(count * size).map((_, index) => read(Math.floor(index / size), index % size) ?? 1);
    geometry.setAttribute(name, new BufferAttribute(values, size));
  };
  for (const [name, size] of Object.entries({ position: 3, normal: 3, uv: 2, color: 3 }))
    fill(name, size, (vertex, axis) => source.attributes[name]?.getComponent(vertex, axis));
  geometry.applyMatrix4(piece.matrixWorld);

  const indices = [...(source.index?.array ?? Array(count).keys())];
  geometry.setIndex(piece.matrixWorld.determinant() < 0 ? indices.reverse() : indices);

  const { recoil = 0, axle, track } = riggingOf(piece);
  const loop = track === undefined ? [piece] : all.filter((other) => riggingOf(other).track === track);
  const slide = new Matrix4()
    .copy(piece.matrixWorld)
    .invert()
    .premultiply(cycle(loop, loop.indexOf(piece) + 1).matrixWorld);
  const [here, next] = [new Vector3(), new Vector3()];
  fill('motion', 4, (vertex, axis) => {
    here.fromBufferAttribute(geometry.getAttribute('position'), vertex);
    return axis < 3 ? next.copy(here).applyMatrix4(slide).sub(here).getComponent(axis) : recoil;
  });
  fill('axle', 3, (_, axis) => (axle ? [axle[0], axle[1], STEP / axle[2]][axis] : 0));
  const joint = jointOf(riggingOf(piece));
  fill('joint', 3, (_, axis) => joint[axis]);
  return geometry;
}
