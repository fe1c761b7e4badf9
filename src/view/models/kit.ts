import {
  BoxGeometry,
  BufferAttribute,
  type BufferGeometry,
  Color,
  CylinderGeometry,
  Euler,
  LatheGeometry,
  MathUtils,
  Matrix4,
  SphereGeometry,
  TorusGeometry,
  Triangle,
  Vector2,
  Vector3,
} from 'three';
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

export type Triple = readonly [x: number, y: number, z: number];

export interface Finish {
  colour: string;
  metal?: number;
  rough?: number;
  glow?: number;
  /** How much its bevels are chipped to bare metal, from 0 to 1. */
  wear?: number;
}

export interface Placing {
  /** Radians about x, y and z. */
  turn?: Triple;
  scale?: Triple;
  /** Tiles that the part slides back at full recoil. */
  recoil?: number;
  /** Where the part has got to after one step of the tracks. */
  rolls?: Matrix4;
}

export interface BlockShape extends Placing {
  bevel?: number;
  /** The top's width and depth, as shares of the bottom's. */
  top?: readonly [number, number];
  /** How far the top lies behind the bottom. */
  rake?: number;
  /** The front's width, as a share of the back's. */
  prow?: number;
}

export const ALONG_X: Triple = [0, 0, Math.PI / 2];
/** Lays a part's top towards the front. */
export const ALONG_Z: Triple = [-Math.PI / 2, 0, 0];
export const SIDES = [-1, 1] as const;

export function placement(at: Triple, { turn = [0, 0, 0], scale = [1, 1, 1] }: Placing = {}): Matrix4 {
  return new Matrix4()
    .makeRotationFromEuler(new Euler(...turn, 'YXZ'))
    .scale(new Vector3(...scale))
    .setPosition(...at);
}

/** Calls back at even angles round a circle, with the angle's sine and cosine. */
export function around(count: number, each: (x: number, z: number, angle: number, index: number) => void): void {
  for (let i = 0; i < count; i++) {
    const angle = (i / count) * 2 * Math.PI;
    each(Math.sin(angle), Math.cos(angle), angle, i);
  }
}

/** A box round the origin, tapered and bevelled. */
export function blockOf([width, height, depth]: Triple, shape: BlockShape): BufferGeometry {
  const { bevel = 0, top = [1, 1], rake = 0, prow = 1 } = shape;
  const bend = (point: Vector3): Vector3 => {
    const up = point.y / height + 0.5;
    point.x *= MathUtils.lerp(1, top[0], up) * MathUtils.lerp(prow, 1, point.z / depth + 0.5);
    return point.setZ(point.z * MathUtils.lerp(1, top[1], up) + rake * up);
  };
  if (bevel === 0) {
    const box = new BoxGeometry(width, height, depth).toNonIndexed();
    const positions = box.getAttribute('position');
    for (let i = 0; i < positions.count; i++) {
      const { x, y, z } = bend(new Vector3().fromBufferAttribute(positions, i));
      positions.setXYZ(i, x, y, z);
    }
    box.computeVertexNormals();
    return box;
  }
  const points = SIDES.flatMap((x) => SIDES.flatMap((y) => SIDES.map((z) => new Vector3(x, y, z)))).flatMap((corner) =>
    [0, 1, 2].map((axis) => {
      const inset = new Vector3(bevel, bevel, bevel).setComponent(axis, 0);
      return bend(new Vector3(width, height, depth).divideScalar(2).sub(inset).multiply(corner));
    }),
  );
  return new ConvexGeometry(points);
}

/** Builds a model out of parts into one geometry for the house material. Models stand on y = 0 and face -z. */
export class Kit {
  private readonly parts: BufferGeometry[] = [];

  /** Parts below `shadeHeight` darken towards the ground, in place of baked occlusion. */
  constructor(private readonly shadeHeight: number = 0) {}

  block(size: Triple, finish: Finish, at: Triple, shape: BlockShape = {}): void {
    this.add(blockOf(size, shape), finish, at, shape, shape.bevel);
  }

  /** A cylinder or cone, upright unless turned. */
  rod(
    radius: number,
    length: number,
    finish: Finish,
    at: Triple,
    shape: Placing & { tip?: number; sides?: number } = {},
  ): void {
    this.add(new CylinderGeometry(shape.tip ?? radius, radius, length, shape.sides ?? 10), finish, at, shape);
  }

  /** Spins an outline of [radius, height] pairs, from the bottom up. */
  lathe(
    outline: readonly (readonly [number, number])[],
    finish: Finish,
    at: Triple,
    shape: Placing & { sides?: number } = {},
  ): void {
    const points = outline.map(([radius, height]) => new Vector2(radius, height));
    this.add(new LatheGeometry(points, shape.sides ?? 16), finish, at, shape);
  }

  ball(radius: number, finish: Finish, at: Triple, shape: Placing = {}): void {
    this.add(new SphereGeometry(radius, 10, 6), finish, at, shape);
  }

  /** A ring that faces the front unless turned; `arc` keeps a part of it. */
  hoop(radius: number, thickness: number, finish: Finish, at: Triple, shape: Placing & { arc?: number } = {}): void {
    const { arc = 2 * Math.PI } = shape;
    this.add(new TorusGeometry(radius, thickness, 6, Math.ceil(arc * 2.5), arc), finish, at, shape);
  }

  add(source: BufferGeometry, finish: Finish, at: Triple, placing: Placing = {}, bevel: number = 0): void {
    const part = source.index ? source.toNonIndexed() : source;
    part.deleteAttribute('uv');
    part.applyMatrix4(placement(at, placing));
    const positions = part.getAttribute('position');
    const colours = new BufferAttribute(new Float32Array(positions.count * 3), 3);
    const finishes = new BufferAttribute(new Float32Array(positions.count * 4), 4);
    const motions = new BufferAttribute(new Float32Array(positions.count * 4), 4);
    const { r, g, b } = new Color(finish.colour);
    const face = new Triangle();
    const [point, moved] = [new Vector3(), new Vector3()];

    for (let i = 0; i < positions.count; i++) {
      if (i % 3 === 0) face.setFromAttributeAndIndices(positions, i, i + 1, i + 2);
      point.fromBufferAttribute(positions, i);
      const lit =
        this.shadeHeight && !finish.glow ? 0.4 + 0.6 * MathUtils.smoothstep(point.y, -0.1, this.shadeHeight) : 1;
      const worn = bevel > 0 && breadth(face) < bevel * 1.7 ? (finish.wear ?? 0) : 0;
      moved.copy(point);
      if (placing.rolls) moved.applyMatrix4(placing.rolls);
      moved.sub(point);
      colours.setXYZ(i, r * lit, g * lit, b * lit);
      finishes.setXYZW(i, finish.metal ?? 0, finish.rough ?? 0.85, finish.glow ?? 0, worn);
      motions.setXYZW(i, moved.x, moved.y, moved.z, placing.recoil ?? 0);
    }
    this.parts.push(
      part.setAttribute('color', colours).setAttribute('finish', finishes).setAttribute('motion', motions),
    );
  }

  build(): BufferGeometry {
    return mergeGeometries(this.parts);
  }
}

/** A triangle's least height, which tells a bevel from a plate. */
function breadth(face: Triangle): number {
  return (
    (2 * face.getArea()) / Math.max(face.a.distanceTo(face.b), face.b.distanceTo(face.c), face.c.distanceTo(face.a))
  );
}
