import {
  type BufferAttribute,
  Color,
  DynamicDrawUsage,
  InstancedMesh,
  type Material,
  Matrix3,
  Matrix4,
  Object3D,
  Vector3,
} from 'three';
import type { StateName } from '../../content/weapons/animations';
import type { WeaponId } from '../../content/weapons/names';
import { type Finish, Kit } from '../models/kit';
import type { Part } from './rigs/joint';
import { INK, type Ramp, rampsOf, type Stuff, TOP_STEP } from './rigs/materials';
import { type Bone, brightness, Skeleton } from './rigs/skeleton';

/** One scale for all twelve, at which the muzzle is about a unit from the grip. */
const PIXELS_A_UNIT = 32;
/** From the sprite's axes to a model's, which faces -z. */
const TO_MODEL = new Matrix4().makeRotationY(-Math.PI / 2).scale(new Vector3().setScalar(1 / PIXELS_A_UNIT));
/** The camera is mostly behind the tank, and from there a weapon as slim as its sprite would be a line. */
const FATTENED = { scale: [1, 1, 1.5] } as const;
/** The glow of a lamp at its top step. */
const FULL_GLOW = 2.2;
/** The glow of every other part. In the shade, a weapon would otherwise be as dark as the steel walls behind it. */
const FILL_GLOW = 0.3;

const SURFACES: Record<Stuff, Omit<Finish, 'colour'>> = {
  gunmetal: { metal: 0.45, rough: 0.5 },
  slate: { metal: 0.25, rough: 0.48 },
  steel: { metal: 0.7, rough: 0.35 },
  ivory: { metal: 0.05, rough: 0.5 },
  brass: { metal: 0.7, rough: 0.33 },
  copper: { metal: 0.5, rough: 0.38 },
  plum: { metal: 0.3, rough: 0.42 },
  glass: { metal: 0.2, rough: 0.15 },
  board: { metal: 0.1, rough: 0.4 },
  leather: { rough: 0.58 },
  lamp: { rough: 0.3 },
};

/** A run of the mesh's vertices. */
interface Span {
  from: number;
  to: number;
}

const matrix = new Matrix4();
const normalMatrix = new Matrix3();
const point = new Vector3();
const colour = new Color();

/** A weapon as a tank carries it, in the poses of its sprite. The grip is at the origin, and it faces -z. */
export class MountedRig extends Object3D {
  /** The muzzle or the contact point, in the last pose. */
  readonly muzzle = new Vector3();
  private readonly skeleton: Skeleton;
  private readonly mesh: InstancedMesh;
  private readonly restPositions: BufferAttribute;
  private readonly restNormals: BufferAttribute;
  private readonly limbs: (Span & { bone: Bone; placed: Matrix4 })[] = [];
  private readonly lamps: (Span & { bone: Bone; part: Part; step: number })[] = [];
  private readonly lampColours: Color[];

  /** `material` is the house's, which draws only instances. */
  constructor(weapon: WeaponId, material: Material) {
    super();
    this.skeleton = new Skeleton(weapon);
    const ramps = rampsOf(weapon);
    this.lampColours = ramps.lamp.map((step) => new Color(step));
    const kit = new Kit();
    let count = 0;
    for (const bone of this.skeleton.bones) {
      const from = count;
      for (const part of bone.joint.parts) {
        const to = count + part.geometry.getAttribute('position').count;
        if (part.stuff === 'lamp') this.lamps.push({ bone, part, from: count, to, step: -1 });
        kit.add(
          part.geometry,
          { ...SURFACES[part.stuff], glow: FILL_GLOW, colour: colourOf(part, ramps[part.stuff]) },
          [0, 0, 0],
          FATTENED,
        );
        count = to;
      }
      this.limbs.push({ bone, from, to: count, placed: new Matrix4() });
    }
    this.mesh = new InstancedMesh(kit.build(), material, 1);
    // With a tint it shares the batches' shaders, so a first weapon compiles none.
    this.mesh.setColorAt(0, new Color());
    this.mesh.frustumCulled = false;
    this.mesh.castShadow = true;
    this.mesh.receiveShadow = true;
    this.restPositions = this.attribute('position').clone();
    this.restNormals = this.attribute('normal').clone();
    for (const name of ['position', 'normal', 'color', 'finish']) this.attribute(name).setUsage(DynamicDrawUsage);
    this.add(this.mesh);
    this.pose('idle', 0);
  }

  /** `playhead` is in frames, with their fraction. Only what has moved or changed its light is written again. */
  pose(state: StateName, playhead: number): void {
    this.skeleton.pose(state, playhead);
    this.muzzle.copy(this.skeleton.tip).applyMatrix4(TO_MODEL);
    for (const limb of this.limbs) {
      if (matrix.multiplyMatrices(TO_MODEL, limb.bone.matrix).equals(limb.placed)) continue;
      this.place(limb, limb.placed.copy(matrix));
    }
    for (const lamp of this.lamps) {
      const step = brightness(lamp.part, lamp.bone.stance);
      if (step === lamp.step) continue;
      lamp.step = step;
      this.light(lamp, step);
    }
  }

  private attribute(name: string): BufferAttribute {
    return this.mesh.geometry.getAttribute(name) as BufferAttribute;
  }

  private place({ from, to }: Span, placed: Matrix4): void {
    const positions = this.attribute('position');
    const normals = this.attribute('normal');
    normalMatrix.getNormalMatrix(placed);
    for (let i = from; i < to; i++) {
      point.fromBufferAttribute(this.restPositions, i).applyMatrix4(placed);
      positions.setXYZ(i, point.x, point.y, point.z);
      point.fromBufferAttribute(this.restNormals, i).applyNormalMatrix(normalMatrix);
      normals.setXYZ(i, point.x, point.y, point.z);
    }
    positions.needsUpdate = true;
    normals.needsUpdate = true;
  }

  private light({ from, to }: Span, step: number): void {
    const colours = this.attribute('color');
    const finishes = this.attribute('finish');
    // Past the weapon's own colour it only burns brighter, as the picture's tone mapping whitens it.
    const hue = Math.min(step, TOP_STEP - 1);
    colour.lerpColors(this.lampColours[Math.floor(hue)] as Color, this.lampColours[Math.ceil(hue)] as Color, hue % 1);
    for (let i = from; i < to; i++) {
      colours.setXYZ(i, colour.r, colour.g, colour.b);
      finishes.setZ(i, FULL_GLOW * (step / TOP_STEP) ** 4);
    }
    colours.needsUpdate = true;
    finishes.needsUpdate = true;
  }
}

/** The sun shades a mounted weapon, so a part takes the colour of its side in the sprite, and bare metal a lighter one. */
function colourOf({ tone = 0, stuff }: Part, ramp: Ramp): string {
  const side = (stuff === 'steel' || stuff === 'brass') && tone > -2 ? 2 : 1;
  return ramp[Math.min(side + tone, TOP_STEP)] ?? INK;
}
