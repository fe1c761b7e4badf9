import { Group, type Material } from 'three';
import type { WeaponId } from '../../content/weapons/names';
import { Layer } from '../look/layers';
import type { MountedRig } from './mounted-rig';

/** Lends rigs for one frame: `empty` it, then `take` each. A rig is built when it is first wanted, and kept. */
export class Rack extends Group {
  /** It is fetched apart, and until it is here there is no rig to take. */
  Rig: typeof MountedRig | undefined;
  private readonly rigs: { weapon: WeaponId; rig: MountedRig }[] = [];

  constructor(private readonly material: Material) {
    super();
  }

  empty(): void {
    for (const { rig } of this.rigs) rig.visible = false;
  }

  take(weapon: WeaponId): MountedRig | undefined {
    const rig = this.rigs.find((own) => own.weapon === weapon && !own.rig.visible)?.rig ?? this.build(weapon);
    if (rig) rig.visible = true;
    return rig;
  }

  private build(weapon: WeaponId): MountedRig | undefined {
    if (!this.Rig) return undefined;
    const rig = new this.Rig(weapon, this.material);
    rig.rotation.order = 'YXZ';
    // After the silhouettes, or a tank would show through its own weapon.
    rig.traverse((part) => {
      part.renderOrder = Layer.tank;
    });
    this.rigs.push({ weapon, rig });
    this.add(rig);
    return rig;
  }
}
