import { DynamicDrawUsage, Group, InstancedBufferAttribute, MathUtils } from 'three';
import { TOWER_KINDS, type TowerKind } from '../../content/siege/names';
import { TOP_LEVEL } from '../../content/siege/towers';
import type { Muzzle } from '../../content/slots';
import { Batch, type Outfit } from '../batch';
import { houseMaterial } from '../look/house';
import type { Wardrobe } from '../wardrobe';
import { towerModel } from './models/towers';
import { TOWER_LOOK, towerShadow } from './tower-look';

/** Towers of one kind. */
const CAPACITY = 170;
/** The levels at which ranks 1, 2 and 3 begin. */
const PROMOTIONS = [10, 30, 65];
/** A new tower's size, as a share of one at the top level. */
const FIRST_SCALE = 0.93;

export interface TowerPose {
  /** Radians of yaw: 0 faces -z. */
  aim: number;
  /** From 1 to 100. The others go from 0 to 1. */
  level: number;
  recoil: number;
  flash: number;
  /** Dark, with its lights out. */
  doused: number;
  /** Pale and see-through, as a preview of where it would stand. */
  ghost: number;
}

function rankAt(level: number): number {
  let rank = 0;
  while (level >= (PROMOTIONS[rank] ?? Infinity)) rank++;
  return rank;
}

const perTower = (): InstancedBufferAttribute =>
  new InstancedBufferAttribute(new Float32Array(CAPACITY * 3), 3).setUsage(DynamicDrawUsage);

/** All towers of one kind, whatever their ranks and aims. */
class TowerBatch extends Batch {
  override upright = true;
  private readonly stances = perTower();
  private readonly states = perTower();

  constructor(
    private readonly own: Outfit,
    readonly muzzle: Muzzle,
  ) {
    super(own.geometry, own.material, CAPACITY);
    this.wear();
  }

  /** With no outfit, it is code-built again. */
  override wear(outfit: Outfit = this.own): void {
    outfit.geometry.setAttribute('stance', this.stances).setAttribute('state', this.states);
    super.wear(outfit);
  }

  stand(x: number, y: number, z: number, { aim, level, recoil, flash, doused, ghost }: TowerPose): void {
    if (this.count === CAPACITY) return;
    this.stances.setXYZ(this.count, aim, rankAt(level), recoil).needsUpdate = true;
    this.states.setXYZ(this.count, flash, doused, ghost).needsUpdate = true;
    this.put(Batch.at(x, y, z, 0, MathUtils.lerp(FIRST_SCALE, 1, Math.min(1, level / TOP_LEVEL))));
  }
}

/** Draws towers, with one call for each kind that has any: `empty` it, then `put` each. */
export class TowerBatches extends Group {
  private readonly batches: Record<TowerKind, TowerBatch>;

  constructor(wardrobe: Wardrobe) {
    super();
    const material = houseMaterial(wardrobe.weather, TOWER_LOOK);
    const shadow = towerShadow();
    const batchOf = (kind: TowerKind): [TowerKind, TowerBatch] => {
      const { geometry, muzzle } = towerModel(kind);
      const batch = new TowerBatch({ geometry, material }, muzzle);
      batch.customDepthMaterial = shadow;
      wardrobe.follow(`tower-${kind}`, TOWER_LOOK, (outfit) => batch.wear(outfit));
      this.add(batch);
      return [kind, batch];
    };
    this.batches = Object.fromEntries(TOWER_KINDS.map(batchOf)) as Record<TowerKind, TowerBatch>;
  }

  empty(): void {
    for (const kind of TOWER_KINDS) this.batches[kind].empty();
  }

  /** The point is the middle of its foot. Towers past the capacity are dropped. */
  put(kind: TowerKind, x: number, y: number, z: number, pose: TowerPose): void {
    this.batches[kind].stand(x, y, z, pose);
  }

  /** Measured from the foot, along the aim. A tower that strikes all round has no reach. */
  muzzleOf(kind: TowerKind): Muzzle {
    return this.batches[kind].muzzle;
  }
}
