import { Group, type Material } from 'three';
import type { WeaponId } from '../../content/weapons/names';
import { Layer } from '../look/layers';
import { MountedRig } from './mounted-rig';

/** Lends rigs for one frame: `empty` it, then `take` each. A rig is built when it is first wanted, and kept. */
export class Rack extends Group {
  private readonly rigs: { weapon: WeaponId; rig: MountedRig }[] = [];

  constructor(private readonly material: Material) {
    super();
  }

  empty(): void {
    for (const { rig } of this.rigs) rig.visible = false;
  }

  take(weapon: WeaponId): MountedRig {
    const rig = this.rigs.find((own) => own.weapon === weapon && !own.rig.visible)?.rig ?? this.build(weapon);
    rig.visible = true;
    return rig;
  }

  private build(weapon: WeaponId): MountedRig {
    const rig = new MountedRig(weapon, this.material);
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
