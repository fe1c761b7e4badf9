import { MathUtils, Object3D, Vector3 } from 'three';
import type { Point } from '../../content/stage';
import { ANIMATIONS } from '../../content/weapons/animations';
import type { WeaponId } from '../../content/weapons/names';
import { KNACKS } from '../../content/weapons/weapons';
import type { Direction } from '../../sim/command';
import { ahead } from '../../sim/geometry';
import type { Player, Seat } from '../../sim/state';
import { reachOf } from '../../sim/weapons/coverage';
import { playhead, readiness } from '../../sim/weapons/mount';
import type { Armed, Mount } from '../../sim/weapons/state';
import { type Tanks, yawOf } from '../field/tanks';
import { LOOKS } from './looks';
import type { Brushes } from './paint/brushes';
import { INKS } from './paint/inks';
import type { Rack } from './rack';

/** Where the grip is: over the turret, and so many tiles behind its middle. */
const GRIP = { height: 1.05, back: 0.25 };
/** Its size beside its sprite's, from low down and from above, where a large one would hide the tank. */
const SCALE = { low: 1.08, above: 0.72 };
/** Radians that a weapon leans at most to show its flank: when it points across the picture, and into it. */
const LEAN = { across: 0.8, into: 1.1 };
/** Tiles that its grip moves aside when it lies flat, to keep its body over the turret. */
const SHIFT = 0.32;
/** Radians that a weapon which hits in a fan lies over as it swings, so that its sprite's chop sweeps that fan. */
const SWEEP = -1.15;
/** Until a weapon has been drawn. */
const USUAL_MUZZLE = new Vector3(0, 0.4, -1);

/** Frames into its state, between the last two ticks. */
function playheadShown(mount: Mount, blend: number): number {
  return playhead({ ...mount, ticks: Math.max(0, mount.ticks - 1 + blend) });
}

/** How far it lies over, from 0 to 1: it goes down in its wind-up, and comes up in its recovery. */
function sweepOf({ weapon, state }: Mount, frame: number): number {
  if (state === 'attack' && 'arc' in KNACKS[weapon]) return MathUtils.smoothstep(frame, 0, 1.5);
  return state === 'recover' && 'arc' in KNACKS[weapon] ? 1 - MathUtils.smoothstep(frame, 1, 5) : 0;
}

/** The weapons on the tanks, in the poses that the rules have them in. */
export class Mounts {
  /** By seat, each in its rig's own space, as it was last posed. */
  private readonly muzzles: Vector3[] = [];
  private readonly probe = new Object3D();

  constructor(
    private readonly rack: Rack,
    private readonly tanks: Pick<Tanks, 'shownAt'>,
    private readonly brushes: Brushes,
  ) {}

  muzzleOf(seat: Seat, weapon: WeaponId, at: Point, facing: Direction): Vector3 {
    this.place(this.probe, at, facing, weapon, 0);
    return this.probe.localToWorld((this.muzzles[seat] ?? USUAL_MUZZLE).clone());
  }

  update(game: Armed, blend: number): void {
    for (const tank of game.players) {
      const mount = game.arsenal.mounts[tank.seat];
      if (mount && tank.status === 'active') this.draw(game, tank, mount, blend);
    }
  }

  private draw({ field }: Armed, tank: Player, mount: Mount, blend: number): void {
    const { seat, facing } = tank;
    const { weapon, state } = mount;
    const { brushes } = this;
    const at = this.tanks.shownAt(tank);
    const rig = this.rack.take(weapon);
    const frame = playheadShown(mount, blend);
    if (rig) {
      rig.pose(state, frame);
      this.place(rig, at, facing, weapon, sweepOf(mount, frame));
      this.muzzles[seat] = rig.muzzle.clone();
    }

    if (state !== 'charge') return;
    const aim = {
      field,
      at,
      facing,
      reach: reachOf(field, tank, weapon),
      muzzle: this.muzzleOf(seat, weapon, at, facing),
    };
    LOOKS[weapon].charging?.(brushes, INKS[weapon], aim, readiness(mount));
  }

  private place(rig: Object3D, at: Point, facing: Direction, weapon: WeaponId, sweep: number): void {
    const yaw = yawOf(facing);
    const lean = MathUtils.lerp(this.leanAt(yaw, ANIMATIONS[weapon].melee), SWEEP, sweep);
    const aside = SHIFT * Math.sin(lean) * (1 - sweep);
    const grip = ahead(at, facing, -GRIP.back);
    rig.position.set(grip.x + aside * Math.cos(yaw), GRIP.height, grip.y - aside * Math.sin(yaw));
    rig.rotation.set(0, yaw, lean, 'YXZ');
    rig.scale.setScalar(MathUtils.lerp(SCALE.low, SCALE.above, this.steepness) * Math.sqrt(this.brushes.loom));
  }

  /** How far the camera looks down, from 0 to 1. */
  private get steepness(): number {
    return 1 - MathUtils.smoothstep(this.brushes.up.y, 0.45, 0.85);
  }

  /**
   * From above or behind, an upright weapon is a thin line that stands before its target. So it leans to turn its flank
   * to the camera. One that is swung leans less, as its blow comes down.
   */
  private leanAt(yaw: number, melee: boolean): number {
    const { right } = this.brushes;
    // From -1 to 1: how far the weapon's right is the way that the camera looks.
    const away = right.z * Math.cos(yaw) + right.x * Math.sin(yaw);
    const lean = MathUtils.lerp(LEAN.into, LEAN.across * this.steepness, away * away) * (melee ? 0.55 : 1);
    return away < -0.35 ? lean : -lean;
  }
}
