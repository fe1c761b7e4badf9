import {
  type Color,
  CustomBlending,
  GreaterDepth,
  Group,
  InstancedBufferAttribute,
  type Material,
  MeshBasicMaterial,
  NotEqualStencilFunc,
  type Object3D,
  ReplaceStencilOp,
} from 'three';
import type { Muzzle } from '../../content/slots';
import { SUPPLY } from '../../content/supplies';
import { Batch, type Outfit } from '../batch';
import { Layer } from '../look/layers';
import { patch } from '../look/patch';
import type { TankModel } from '../models/tank-model';

/** Steps of the tracks to a tile: slower than life, because the true rate strobes at 60 frames a second. */
export const STEPS_PER_TILE = 4;

export interface Pose {
  /** Steps that the tracks have run. The others go from 0 to 1. */
  tracks: number;
  recoil: number;
  flash: number;
  frost: number;
  /** How far it wears the keepers' colours. */
  turned: number;
}

/** The frost of a fog bell with `ticks` left. It throbs before it ends. */
export function bellFrost(ticks: number, time: number): number {
  return ticks > SUPPLY.warning ? 1 : Math.sign(ticks) * (0.5 + 0.5 * Math.sin(time * 14));
}

/** Paints only what is hidden, and through the stencil each pixel once, so that overlapping parts make one flat shape. */
const SILHOUETTE = new MeshBasicMaterial({
  depthFunc: GreaterDepth,
  depthWrite: false,
  blending: CustomBlending,
  opacity: 0.72,
  fog: false,
  toneMapped: false,
  stencilWrite: true,
  stencilRef: 1,
  stencilFunc: NotEqualStencilFunc,
  stencilZPass: ReplaceStencilOp,
});
// Hatched light and dark, so that it shows on any wall, even one of its own colour.
patch(
  SILHOUETTE,
  {},
  { head: '' },
  {
    head: '',
    color_fragment: /* glsl */ `
      float stripe = mod(gl_FragCoord.x + gl_FragCoord.y, 7.0);
      diffuseColor.rgb = stripe < 1.5 ? vec3(0.02) : stripe < 3.5 ? mix(diffuseColor.rgb, vec3(1.0), 0.75) : diffuseColor.rgb;`,
  },
);

/** All tanks of one model, and their silhouettes behind walls. */
export class TankBatch extends Group {
  readonly bodies: Batch;
  private readonly silhouettes: Batch;
  private readonly poses: InstancedBufferAttribute;

  private readonly own: Outfit & TankModel;
  muzzle: Muzzle;

  constructor(model: TankModel, material: Material, capacity: number = 8) {
    super();
    this.poses = new InstancedBufferAttribute(new Float32Array(capacity * 4), 4);
    this.own = { ...model, material };
    this.muzzle = model.muzzle;
    model.geometry.setAttribute('pose', this.poses);
    this.bodies = new Batch(model.geometry, material, capacity);
    this.bodies.renderOrder = Layer.tank;
    this.silhouettes = new Batch(model.geometry, SILHOUETTE, capacity, false);
    this.silhouettes.renderOrder = Layer.silhouette;
    this.add(this.bodies, this.silhouettes);
  }

  /** With no outfit, it is code-built again. */
  wear(outfit: Outfit & { muzzle?: Muzzle } = this.own): void {
    this.muzzle = outfit.muzzle ?? this.own.muzzle;
    this.bodies.wear(outfit);
    this.silhouettes.geometry = outfit.geometry.setAttribute('pose', this.poses);
  }

  empty(): void {
    this.bodies.empty();
    this.silhouettes.empty();
  }

  put(transform: Object3D, pose: Pose, silhouette: Color | null, tint?: Color): void {
    // Frost and the keepers' colours share one figure, as they never show together.
    this.poses.setXYZW(this.bodies.count, pose.tracks, pose.recoil, pose.flash, -pose.turned || pose.frost);
    this.poses.needsUpdate = true;
    this.bodies.put(transform, tint);
    // Lifted a hair, so that the ground never counts as hiding the tracks.
    transform.position.y += 0.04;
    if (silhouette) this.silhouettes.put(transform, silhouette);
  }
}
