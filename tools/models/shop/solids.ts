import Module, { type Manifold } from 'manifold-3d';
import { MathUtils } from 'three';

const wasm = await Module();
wasm.setup();

export type Solid = Manifold;
export type Triple = [x: number, y: number, z: number];
export type Pair = [number, number];

export interface Lie {
  /** Where its own top points: right, up (the default) or to the front. */
  axis?: 'x' | 'y' | 'z';
  /** Degrees about x, then y, then z. */
  turn?: Triple;
  scale?: Triple;
}

const AXES: Record<'x' | 'y' | 'z', Triple> = { x: [0, 0, -90], y: [0, 0, 0], z: [-90, 0, 0] };
export const SIDES = [-1, 1] as const;

function lay(solid: Solid, at: Triple, { axis = 'y', turn = [0, 0, 0], scale = [1, 1, 1] }: Lie): Solid {
  return solid.rotate(AXES[axis]).scale(scale).rotate(turn).translate(at);
}

/** The convex body round some points, grown by its bevel. */
export function wrap(points: readonly Triple[], bevel: number = 0): Solid {
  const reaches = SIDES.flatMap((side): Triple[] => [
    [side, 0, 0],
    [0, side, 0],
    [0, 0, side],
  ]);
  return wasm.Manifold.hull(
    points.flatMap(([x, y, z]) =>
      reaches.map(([dx, dy, dz]): Triple => [x + dx * bevel, y + dy * bevel, z + dz * bevel]),
    ),
  );
}

/** Each point, and its twin across the middle. */
export function bothSides(points: readonly Triple[]): Triple[] {
  return points.flatMap(([x, y, z]) => SIDES.map((side): Triple => [side * x, y, z]));
}

export interface BlockShape extends Lie {
  bevel?: number;
  /** The top's width and depth, as shares of the bottom's. */
  top?: Pair;
  /** How far the top lies behind the bottom. */
  rake?: number;
}

export function block([width, height, depth]: Triple, at: Triple, shape: BlockShape = {}): Solid {
  const { bevel = 0, top = [1, 1], rake = 0 } = shape;
  const [x, y, z] = [width / 2 - bevel, height / 2 - bevel, depth / 2 - bevel];
  const corners = SIDES.flatMap((end): Triple[] => [
    [x, -y, end * z],
    [x * top[0], y, end * z * top[1] + rake],
  ]);
  return lay(wrap(bothSides(corners), bevel), at, shape);
}

export interface Round extends Lie {
  sides?: number;
  /** Degrees of the full turn that are kept. */
  arc?: number;
}

/** Spins a closed outline of [radius, height] pairs. */
export function spin(outline: readonly Pair[], at: Triple, shape: Round = {}): Solid {
  const section = new wasm.CrossSection([[...outline]], 'EvenOdd');
  return lay(section.revolve(shape.sides ?? 14, shape.arc).rotate([-90, 0, 0]), at, shape);
}

/** Spins an outline that runs from the bottom up, and is solid to its axis. */
export function lathe(outline: readonly Pair[], at: Triple, shape: Round = {}): Solid {
  return spin([[0, outline[0]?.[1] ?? 0], ...outline, [0, outline.at(-1)?.[1] ?? 0]], at, shape);
}

export function rod(
  radius: number,
  length: number,
  at: Triple,
  shape: Round & { tip?: number; bevel?: number } = {},
): Solid {
  const { tip = radius, bevel = 0 } = shape;
  return lathe(
    [
      [radius, -length / 2],
      [tip, length / 2 - bevel],
      [tip - bevel, length / 2],
    ],
    at,
    { sides: 10, ...shape },
  );
}

export function circle(radius: number, corners: number, [x, y]: Pair = [0, 0]): Pair[] {
  return ring(corners, (sin, cos): Pair => [x + cos * radius, y + sin * radius]);
}

export function ball(radius: number, at: Triple, shape: Round = {}): Solid {
  return lathe(
    circle(radius, 10)
      .map(([y, x]): Pair => [x, -y])
      .slice(0, 6),
    at,
    { sides: 10, ...shape },
  );
}

/** A ring that lies flat unless it is given an axis. */
export function hoop(radius: number, thickness: number, at: Triple, shape: Round & { corners?: number } = {}): Solid {
  return spin(circle(thickness, shape.corners ?? 5, [radius, 0]), at, shape);
}

/** An open tube, such as a chimney or a muzzle. */
export function tube(radius: number, length: number, at: Triple, shape: Round & { tip?: number } = {}): Solid {
  const { tip = radius } = shape;
  const top = length / 2;
  return lathe(
    [
      [radius, -top],
      [tip, top],
      [tip * 0.72, top],
      [radius * 0.6, -top * 0.4],
    ],
    at,
    { sides: 10, ...shape },
  );
}

/** An outline of [x, y] pairs, given a thickness along z. */
export function plate(outline: readonly Pair[], thickness: number, at: Triple, shape: Lie = {}): Solid {
  const section = new wasm.CrossSection([[...outline]], 'EvenOdd');
  return lay(section.extrude(thickness).translate([0, 0, -thickness / 2]), at, shape);
}

/** A side view of [z, y] pairs, given a width. */
export function profile(outline: readonly Pair[], width: number, x: number): Solid {
  return plate(outline, width, [x, 0, 0], { turn: [0, -90, 0] });
}

/** Straight rods from each point to the next. */
export function pipe(points: readonly Triple[], radius: number, sides: number = 6): Solid[] {
  return points.slice(1).map(([x, y, z], index) => {
    const [fromX, fromY, fromZ] = points[index] as Triple;
    const [dx, dy, dz] = [x - fromX, y - fromY, z - fromZ];
    const turn: Triple = [
      Math.atan2(Math.hypot(dx, dz), dy) * MathUtils.RAD2DEG,
      Math.atan2(dx, dz) * MathUtils.RAD2DEG,
      0,
    ];
    return rod(radius, Math.hypot(dx, dy, dz) + radius * 0.7, [x - dx / 2, y - dy / 2, z - dz / 2], { sides, turn });
  });
}

/** Counter-clockwise. */
export function outlineRound(points: readonly Pair[]): Pair[] {
  return wasm.CrossSection.hull([[...points]]).toPolygons()[0] ?? [];
}

export function cut(solid: Solid, ...holes: Solid[]): Solid {
  return wasm.Manifold.difference([solid, ...holes]);
}

/** One thing for each of some even steps round a circle. */
export function ring<T>(count: number, each: (sin: number, cos: number, degrees: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    return each(Math.sin(angle), Math.cos(angle), (360 * index) / count);
  });
}

/** One thing for each of some even steps from one value to another. */
export function row<T>(count: number, from: number, to: number, each: (value: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => each(MathUtils.lerp(from, to, index / (count - 1))));
}
