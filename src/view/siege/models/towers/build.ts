import { BufferGeometry, Float32BufferAttribute, type Matrix4, Triangle } from 'three';
import { mergeGeometries, mergeVertices, toCreasedNormals } from 'three/addons/utils/BufferGeometryUtils.js';
import { jointOf } from '../../../models/detailed';
import { Kit } from '../../../models/kit';
import type { Drawing } from './drawing';
import type { Fitment, Piece } from './fitment';

/** Radians between faces, above which an edge is drawn sharp. */
const CREASE = 0.92;
/** `toCreasedNormals` takes points within 0.01 for one, which a thin rod's are. */
const MAGNIFY = 100;
/** Tiles up from the ground that are darkened. */
const SHADE_HEIGHT = 0.4;

/** A piece in the tower's space, less the triangles without area that a lathe leaves on its axis. */
export function trianglesOf({ shape, matrix }: Piece): Triangle[] {
  const positions = shape.getAttribute('position');
  const corner = (index: number): number => shape.index?.getX(index) ?? index;
  return Array.from({ length: (shape.index ?? positions).count / 3 }, (_, face) => {
    const [a, b, c] = [corner(face * 3), corner(face * 3 + 1), corner(face * 3 + 2)];
    const triangle = new Triangle().setFromAttributeAndIndices(positions, a, b, c);
    for (const point of [triangle.a, triangle.b, triangle.c]) point.applyMatrix4(matrix);
    return triangle;
  }).filter((triangle) => triangle.getArea() > 1e-7);
}

function surfaceOf(piece: Piece): BufferGeometry {
  const surface = new BufferGeometry().setFromPoints(trianglesOf(piece).flatMap(({ a, b, c }) => [a, b, c]));
  toCreasedNormals(surface.scale(MAGNIFY, MAGNIFY, MAGNIFY), piece.round ? CREASE : 0.1);
  return surface.scale(1 / MAGNIFY, 1 / MAGNIFY, 1 / MAGNIFY);
}

function copyOf(geometry: BufferGeometry, matrix: Matrix4): BufferGeometry {
  const copy = geometry.clone().applyMatrix4(matrix);
  if (matrix.determinant() < 0) copy.index?.array.reverse();
  return copy;
}

function buildFitment({ pieces, rigging, copies }: Fitment): BufferGeometry[] {
  const kit = new Kit(SHADE_HEIGHT);
  for (const piece of pieces) kit.add(surfaceOf(piece), piece.paintwork, [0, 0, 0], rigging, piece.bevel);
  const geometry = mergeVertices(kit.build());
  const joints = Array(geometry.getAttribute('position').count).fill(jointOf(rigging)).flat();
  geometry.setAttribute('joint', new Float32BufferAttribute(joints, 3));
  return copies.map((matrix) => copyOf(geometry, matrix));
}

/** The code-built model: every rank in one geometry, with the same rigging in its vertices as a baked one has. */
export function buildTower({ fitments }: Drawing): BufferGeometry {
  return mergeGeometries(fitments.flatMap(buildFitment));
}
