import { Color, MathUtils, Vector3 } from 'three';
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js';
import { grain } from '../../../src/view/dice';
import type { Coat, Mark, Spot } from './plan';
import type { Pair, Triple } from './solids';

type Axis = 'x' | 'y' | 'z';
/** The distance from a flat shape's edge, below zero inside it. Shapes reach about 1 from the origin. */
export type Figure = (u: number, v: number) => number;

/** Tiles over which an edge of paint fades: about a texel of a tank. */
const SOFT = 0.003;
const perlin = new ImprovedNoise();
const { smoothstep, euclideanModulo, lerp } = MathUtils;

/** From about -1 to 1. `tall` stretches it upwards, into streaks. */
export function noise({ x, y, z }: Vector3, frequency: number, tall: number = 1): number {
  return 1.5 * perlin.noise(x * frequency + 31.4, (y * frequency) / tall + 15.9, z * frequency + 26.5);
}

export function clouds(at: Vector3, frequency: number): number {
  return 0.6 * noise(at, frequency) + 0.3 * noise(at, frequency * 2.3) + 0.15 * noise(at, frequency * 5.1);
}

/** Lays a coat wherever `distance` is below zero. */
export function where(coat: Coat, distance: (spot: Spot) => number, soft: number = SOFT): Mark {
  const colour = new Color(coat.colour);
  return (spot) => {
    const cover = 1 - smoothstep(distance(spot), -soft, soft);
    if (cover === 0) return;
    spot.colour.lerp(colour, cover);
    spot.metal = lerp(spot.metal, coat.metal ?? 0, cover);
    spot.rough = lerp(spot.rough, coat.rough ?? 0.85, cover);
    spot.glow = lerp(spot.glow, coat.glow ?? 0, cover);
    spot.livery = lerp(spot.livery, coat.livery ?? 0, cover);
    if (cover > 0.5) for (const mark of coat.marks ?? []) mark(spot);
  };
}

export function marked(coat: Coat, ...marks: (Mark | Mark[])[]): Coat {
  return { ...coat, marks: [...(coat.marks ?? []), ...marks.flat()] };
}

export function band(coat: Coat, axis: Axis, from: number, to: number): Mark {
  return where(coat, ({ at }) => Math.max(from - at[axis], at[axis] - to));
}

/** How far a value is from the nearest multiple of the pitch. */
export const offBeat = (value: number, pitch: number): number =>
  Math.abs(euclideanModulo(value + pitch / 2, pitch) - pitch / 2);

/** Diagonal warning stripes, which meet as chevrons in the middle. */
export function chevrons(coat: Coat, pitch: number): Mark {
  return where(coat, ({ at }) => offBeat(Math.abs(at.x) + at.y - at.z * 0.6, pitch) - pitch / 4);
}

/** Joints between plates, each a dark line beside a light one, with rivets along it if `riveted`. */
export function seams(axis: Axis, places: readonly number[], riveted: boolean = false): Mark {
  return ({ at, normal, colour }) => {
    if (Math.abs(normal[axis]) > 0.93) return;
    const [along] = (['x', 'y', 'z'] as const)
      .filter((other) => other !== axis)
      .sort((a, b) => Math.abs(normal[a]) - Math.abs(normal[b]));
    for (const place of places) {
      const gap = at[axis] - place;
      if (Math.abs(gap) > 0.05) continue;
      colour.multiplyScalar(
        lerp(0.25, 1, smoothstep(Math.abs(gap), 0.002, 0.006)) *
          lerp(1.3, 1, smoothstep(Math.abs(gap - 0.009), 0, 0.006)),
      );
      const fromRivet = riveted ? Math.hypot(gap - 0.026, offBeat(at[along ?? axis], 0.065)) : 1;
      colour.multiplyScalar(
        lerp(1.7, lerp(0.45, 1, smoothstep(fromRivet, 0.011, 0.018)), smoothstep(fromRivet, 0.005, 0.01)),
      );
    }
  };
}

/** Boards side by side along an axis, each of its own tone. */
export function planks(axis: Axis, width: number): Mark {
  const stretched = new Vector3();
  return ({ at, colour }) => {
    stretched.copy(at).multiplyScalar(0.08)[axis] = at[axis];
    const tone = 0.75 + 0.5 * grain(Math.floor(at[axis] / width), 1) + 0.25 * noise(stretched, 5 / width);
    colour.multiplyScalar(tone * lerp(0.25, 1, smoothstep(offBeat(at[axis], width), width * 0.02, width * 0.09)));
  };
}

/** Courses of blocks on a flat wall, or round a tower of some radius. `joint` is how light the mortar is. */
export function masonry([width, height]: Pair, joint: number, radius: number = 0): Mark {
  return ({ at, normal, colour }) => {
    const flat = Math.abs(normal.y) > 0.8;
    const up = flat ? at.z : at.y;
    const course = Math.floor(up / height);
    const straight = flat || Math.abs(normal.z) > Math.abs(normal.x) ? at.x : at.z;
    const along = (radius && !flat ? Math.atan2(at.x, at.z) * radius : straight) + (course * width) / 2;
    const gap = Math.min(offBeat(along, width), offBeat(up, height));
    colour.multiplyScalar(
      lerp(joint, 0.8 + 0.36 * grain(Math.floor(along / width), course), smoothstep(gap, height * 0.02, height * 0.14)),
    );
  };
}

/** The lay of a rope. */
export const twist: Mark = ({ at, colour }) =>
  void colour.multiplyScalar(0.8 + 0.35 * Math.sin((at.x + at.y * 1.3 + at.z) * 190));

/** Sprays a figure of some radius along an axis, on whatever faces that way near it. */
export function stencil(coat: Coat, figure: Figure, axis: Axis, [x, y, z]: Triple, radius: number): Mark {
  return where(coat, ({ at, normal }) => {
    const [dx, dy, dz] = [at.x - x, at.y - y, at.z - z];
    const [u, v, depth] = axis === 'x' ? [-dz, dy, dx] : axis === 'y' ? [dx, -dz, dy] : [dx, dy, dz];
    const near = Math.abs(normal[axis]) > 0.45 && Math.max(Math.abs(depth), Math.abs(u), Math.abs(v)) < radius * 2;
    return near ? figure(u / radius, v / radius) * radius : 1;
  });
}

export const disc: Figure = (u, v) => Math.hypot(u, v) - 1;
export const oblong =
  (width: number, height: number): Figure =>
  (u, v) =>
    Math.max(Math.abs(u) - width, Math.abs(v) - height);

/** A line of some breadth through points. */
export function stroke(points: readonly Pair[], breadth: number): Figure {
  return (u, v) =>
    Math.min(
      ...points.slice(1).map(([x, y], index) => {
        const [fromX, fromY] = points[index] as Pair;
        const [dx, dy] = [x - fromX, y - fromY];
        const share = MathUtils.clamp(((u - fromX) * dx + (v - fromY) * dy) / (dx * dx + dy * dy), 0, 1);
        return Math.hypot(u - fromX - dx * share, v - fromY - dy * share) - breadth / 2;
      }),
    );
}

/** The keepers' badge: a lamp with eight rays. */
export const lampBadge: Figure = (u, v) => {
  const out = Math.hypot(u, v);
  return Math.min(out - 0.4, Math.max(0.56 - out, out - 1, offBeat(Math.atan2(u, v), Math.PI / 4) * out - 0.09));
};

/** The Snuffers' badge: a cone coming down on a flame. */
export const snufferBadge: Figure = (u, v) =>
  Math.min(Math.max(Math.abs(u) - (1 - v) * 0.6, -0.2 - v), Math.hypot(u, v + 0.68) - 0.26);
