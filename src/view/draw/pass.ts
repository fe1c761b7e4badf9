import type { Camera, Material, Mesh, Scene } from 'three';
import type { Outfit } from '../batch';
import { Call, type Setting } from './call';
import type { Card } from './card';
import { ORIGIN, outlookOf, placeOf } from './outlook';

/** Sets how many copies and triangles of a mesh its next call draws, of its shadow or of itself. */
export type Trim = (mesh: Mesh, casting: boolean) => void;

/** Weights in a call's rank: all that is see-through comes last, and layers count before shaders. */
const WEIGHT = { seeThrough: 1e8, layer: 1e6 };

/** Draws meshes as one camera sees them. */
export class Pass {
  private readonly setting: Setting;
  /** The calls for each outfit that a mesh has worn. */
  private readonly known = new WeakMap<Mesh, (Outfit & { calls: Call[] })[]>();
  /** This frame's calls in order, and after them stale ones. */
  private readonly queue: Call[] = [];

  /** A pass of shadows has `cast`, which gives the material that it draws in place of a mesh's own. */
  constructor(
    readonly card: Card,
    scene: Scene,
    camera: Camera,
    private readonly cast?: (material: Material, mesh: Mesh) => Material,
  ) {
    const readers = { ...outlookOf(card.renderer, scene, camera), ...placeOf(ORIGIN, camera) };
    this.setting = { card, scene, camera, readers };
  }

  callsOf(mesh: Mesh): readonly Call[] {
    const outfits = this.known.get(mesh);
    for (let index = 0; outfits && index < outfits.length; index++) {
      const outfit = outfits[index];
      if (outfit?.geometry === mesh.geometry && outfit.material === mesh.material) return outfit.calls;
    }
    return this.learn(mesh);
  }

  /** Draws the first `count` of `meshes`. */
  draw(meshes: readonly Mesh[], count: number, frame: number, trim?: Trim): void {
    let queued = 0;
    for (let index = 0; index < count; index++) {
      const calls = this.callsOf(meshes[index] as Mesh);
      for (let part = 0; part < calls.length; part++) this.enqueue(calls[part] as Call, queued++);
    }
    let manner: Material | undefined;
    for (let index = 0; index < queued; index++) {
      const call = this.queue[index] as Call;
      if (call.manner !== manner) this.card.renderer.state.setMaterial(call.manner, false, 0);
      manner = call.manner;
      trim?.(call.mesh, this.cast !== undefined);
      call.draw(frame);
    }
  }

  /** Solid things of a layer go by shader, as a change of shader costs more than a draw. The others go by age. */
  private enqueue(call: Call, last: number): void {
    const { queue } = this;
    const { mesh, manner, program } = call;
    call.rank = WEIGHT.layer * mesh.renderOrder + (manner.transparent ? WEIGHT.seeThrough + mesh.id : program.id);
    let at = last;
    for (; at > 0 && (queue[at - 1] as Call).rank > call.rank; at--) queue[at] = queue[at - 1] as Call;
    queue[at] = call;
  }

  private learn(mesh: Mesh): Call[] {
    const { geometry, material } = mesh;
    const callOf = (own: Material, group?: { start: number; count: number }): Call =>
      new Call(this.setting, mesh, this.cast?.(own, mesh) ?? own, group);
    const calls = Array.isArray(material)
      ? geometry.groups.map((group) => callOf(material[group.materialIndex ?? 0] as Material, group))
      : [callOf(material)];
    this.known.set(mesh, [...(this.known.get(mesh) ?? []), { geometry, material, calls }]);
    return calls;
  }
}
