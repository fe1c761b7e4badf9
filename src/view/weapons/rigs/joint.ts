import { type BufferGeometry, Shape, ShapeGeometry, Vector2 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { StateName } from '../../../content/weapons/animations';
import type { Triple } from '../../models/kit';
import { INK_STEP, LAMP_STEP, type Stuff } from './materials';
import {
  cable,
  corners,
  mirrored,
  type Point,
  type Profile,
  patch,
  prism,
  type Rect,
  type Span,
  sphere,
  straight,
  trianglesOf,
  turned,
} from './shapes';

/** All that can be posed, at rest. Lengths are in pixels and angles in degrees. */
export const REST = {
  x: 0,
  y: 0,
  z: 0,
  /** Swings the front to the weapon's left, towards the viewer. */
  yaw: 0,
  /** Lifts the front. */
  pitch: 0,
  /** About the barrel: tips the top towards the viewer. */
  roll: 0,
  /** About a haft, before the other turns. */
  twist: 0,
  /** At 0 the joint is gone. */
  size: 1,
  /** Its length alone. */
  stretch: 1,
  /** Its thickness alone, so that what is on both its sides sinks in or stands out. */
  girth: 1,
  /** The step of its lamps, from 0 to 3. */
  glow: LAMP_STEP,
  /** How many of its row of lamps are lit. */
  fill: 99,
  /** Which of its row of lamps is white-hot. */
  pulse: -2,
};
export type Channel = keyof typeof REST;
export type Stance = Record<Channel, number>;

/** A value for each frame. One more says where it goes after the last, which is otherwise the next state's first. */
export type Tracks = Partial<Record<Channel, readonly number[]>>;

export interface Style {
  /** Steps lighter or darker than its stuff. */
  tone?: number;
  /** Its place in its joint's row of lamps. */
  order?: number;
  /** Too fine to have a line round it or to cast a shadow. */
  fine?: boolean;
  /** Has a line round it, however little it stands out. */
  bold?: boolean;
}

export interface Part extends Style {
  stuff: Stuff;
  /** Loose triangles, where they are at rest. */
  geometry: BufferGeometry;
  /** A flat part has lit and shaded edges, a round one has bands, and paint has neither. */
  form: 'flat' | 'round' | 'paint';
}

/** Half the thickness of a part in the middle, or the far and near faces of one that is on both sides. */
export type Depth = number | readonly [far: number, near: number];

/** How far paint stands off its face. */
const COAT = 0.06;

/**
 * A piece of a weapon that moves as one. It is drawn as the sprite shows it, in the sprite's pixels: the grip at the
 * origin, x to the right (so the muzzle is at -x), y up and z towards the viewer. What is off the middle is mirrored.
 */
export class Joint {
  readonly parts: Part[] = [];
  readonly children: Joint[] = [];
  readonly moves: Partial<Record<StateName, Tracks>> = {};
  readonly rest: Stance;

  constructor(
    readonly pivot: Triple = [0, 0, 0],
    rest: Partial<Stance> = {},
  ) {
    this.rest = { ...REST, ...rest };
  }

  joint(pivot: Triple = this.pivot, rest: Partial<Stance> = {}): Joint {
    const child = new Joint(pivot, rest);
    this.children.push(child);
    return child;
  }

  move(state: StateName, tracks: Tracks): this {
    this.moves[state] = { ...this.moves[state], ...tracks };
    return this;
  }

  /** A melee weapon's twelve poses, cut into its attack and its recovery. */
  swing(tracks: Tracks): this {
    const half = (from: number): Tracks =>
      Object.fromEntries(Object.entries(tracks).map(([channel, keys]) => [channel, keys.slice(from, from + 6)]));
    return this.move('attack', half(0)).move('recover', half(6));
  }

  box(stuff: Stuff, rect: Rect, depth: Depth, style: Style & { cut?: number } = {}): this {
    return this.plate(stuff, corners(rect, style.cut), depth, style);
  }

  plate(stuff: Stuff, outline: readonly Point[], depth: Depth, style: Style = {}): this {
    const [far, near] = typeof depth === 'number' ? [-depth, depth] : depth;
    return this.add(stuff, prism(outline, far, near), 'flat', style, far > 0);
  }

  /** Round, and lying along the barrel. */
  tube(stuff: Stuff, profile: Profile, y: number, style: Style & { z?: number } = {}): this {
    const { z = 0 } = style;
    const geometry = turned(profile).rotateZ(-Math.PI / 2);
    return this.add(stuff, geometry.translate(0, y, z), 'round', style, z > 0);
  }

  /** Round and upright. */
  post(stuff: Stuff, profile: Profile, x: number, style: Style & { z?: number } = {}): this {
    const { z = 0 } = style;
    return this.add(stuff, turned(profile).translate(x, 0, z), 'round', style, z > 0);
  }

  /** Round, and facing the viewer. */
  wheel(stuff: Stuff, profile: Profile, [x, y]: Point, style: Style = {}): this {
    const geometry = turned(profile).rotateX(Math.PI / 2);
    const aside = profile.every(([z]) => z > 0);
    return this.add(stuff, geometry.translate(x, y, 0), 'flat', style, aside);
  }

  /** A plain `tube`. */
  rod(stuff: Stuff, span: Span, radius: number, y: number, style: Style & { z?: number } = {}): this {
    return this.tube(stuff, straight(span, radius), y, style);
  }

  /** A plain `post`. */
  pole(stuff: Stuff, span: Span, radius: number, x: number, style: Style & { z?: number } = {}): this {
    return this.post(stuff, straight(span, radius), x, style);
  }

  /** A plain `wheel`. */
  disc(stuff: Stuff, depth: Depth, radius: number, at: Point, style: Style = {}): this {
    return this.wheel(stuff, straight(typeof depth === 'number' ? [-depth, depth] : depth, radius), at, style);
  }

  ball(stuff: Stuff, radius: number, at: Triple, style: Style = {}): this {
    return this.add(stuff, sphere(radius).translate(...at), 'round', style, at[2] > 0);
  }

  /** A cable. In several `lengths`, it is a row of lamps that light can run along. */
  wire(stuff: Stuff, radius: number, through: readonly Point[], style: Style & { lengths?: number } = {}): this {
    for (const [order, length] of cable(through, radius, style.lengths ?? 1).entries()) {
      this.add(stuff, length, 'round', { order, ...style }, false);
    }
    return this;
  }

  /** Paints a rectangle or an outline on the face at `z`, in one step of a ramp. */
  mark(stuff: Stuff, step: number, where: Rect | readonly Point[], z: number, style: Style = {}): this {
    const outline = typeof where[0] === 'number' ? corners(where as Rect) : (where as readonly Point[]);
    const flat = new ShapeGeometry(new Shape(outline.map((point) => new Vector2(...point))));
    return this.coat(stuff, step, flat.translate(0, 0, z), style);
  }

  /** Paints pixels from the top left corner: a digit is a step of the ramp, `#` is ink and a space is bare. */
  paint(stuff: Stuff, [left, top]: Point, z: number, rows: readonly string[], style: Style = {}): this {
    for (const sign of '#0123') {
      const runs = rows.flatMap((row, down) =>
        [...row.matchAll(new RegExp(`${sign}+`, 'g'))].map(({ index, 0: run }) =>
          patch([left + index, top - down - 1, left + index + run.length, top - down], z),
        ),
      );
      if (runs.length > 0) this.coat(stuff, sign === '#' ? INK_STEP : Number(sign), mergeGeometries(runs), style);
    }
    return this;
  }

  /** A barred lamp on the back face at `x`. No sprite at rest shows it, but the driver sees little else. */
  tailLight(x: number, [bottom, top]: Span, halfWidth: number): this {
    const facingBack = (rect: Rect, off: number) => patch(rect, x + off).rotateY(Math.PI / 2);
    this.add('gunmetal', facingBack([-halfWidth, bottom, halfWidth, top], COAT), 'paint', { tone: -2 }, false);
    for (let y = bottom + 0.5; y + 2 < top; y += 3) {
      this.add('lamp', facingBack([0.5 - halfWidth, y, halfWidth - 0.5, y + 2], 2 * COAT), 'paint', {}, false);
    }
    return this;
  }

  private coat(stuff: Stuff, step: number, geometry: BufferGeometry, style: Style): this {
    const tone = step - (stuff === 'lamp' ? LAMP_STEP : 1);
    return this.add(stuff, geometry.translate(0, 0, COAT), 'paint', { ...style, tone, fine: true }, true);
  }

  private add(stuff: Stuff, source: BufferGeometry, form: Part['form'], style: Style, twinned: boolean): this {
    const geometry = trianglesOf(source);
    const { tone, order, fine, bold } = style;
    for (const side of twinned ? [geometry, mirrored(geometry)] : [geometry]) {
      this.parts.push({ stuff, geometry: side, form, tone, order, fine, bold });
    }
    return this;
  }
}

export interface Rig {
  root: Joint;
  /** The muzzle or the contact point, and the joint that carries it. */
  tip: { joint: Joint; at: Triple };
}
