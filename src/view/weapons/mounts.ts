import { MathUtils, Vector3 } from 'three';
import type { Point } from '../../content/stage';
import { KNACKS } from '../../content/weapons/weapons';
import type { Direction } from '../../sim/command';
import type { Player, Seat } from '../../sim/state';
import { reachOf } from '../../sim/weapons/coverage';
import { playhead, readiness } from '../../sim/weapons/mount';
import type { Armed, Mount } from '../../sim/weapons/state';
import { above } from '../effects/bursts';
import { type Tanks, yawOf } from '../field/tanks';
import { LOOKS } from './looks';
import type { Brushes } from './paint/brushes';
import { INKS } from './paint/inks';
import type { Rack } from './rack';

/** Where the grip is: over the turret, and so many tiles behind its middle. */
const GRIP = { height: 1.2, back: 0.3 };
const SCALE = 1.15;
/** Radians that a weapon leans at most, to show its flank to a camera that looks down on it. */
const LEAN = 0.85;
/** Radians that a weapon which hits in a fan lies over as it swings, so that its sprite's chop sweeps that fan. */
const SWEEP = -1.15;
const UP = new Vector3(0, 1, 0);
/** Until a weapon has been drawn. */
const USUAL_MUZZLE = new Vector3(0, 1.6, -0.8);

/** Frames into its state, between the last two ticks. */
export function playheadShown(mount: Mount, blend: number): number {
  return playhead({ ...mount, ticks: Math.max(0, mount.ticks - 1 + blend) });
}

/** How far it lies over, from 0 to 1: it goes down in its wind-up, and comes up in its recovery. */
function sweepOf({ weapon, state }: Mount, frame: number): number {
  if (state === 'attack' && 'arc' in KNACKS[weapon]) return MathUtils.smoothstep(frame, 0, 1.5);
  return state === 'recover' && 'arc' in KNACKS[weapon] ? 1 - MathUtils.smoothstep(frame, 1, 5) : 0;
}

/** The weapons on the tanks, in the poses that the rules have them in. */
export class Mounts {
  /** By seat, from the tank as if it faced north. */
  private readonly muzzles: Vector3[] = [];

  constructor(
    private readonly rack: Rack,
    private readonly tanks: Pick<Tanks, 'shownAt'>,
    private readonly brushes: Brushes,
  ) {}

  muzzleOf(seat: Seat, at: Point, facing: Direction): Vector3 {
    return (this.muzzles[seat] ?? USUAL_MUZZLE).clone().applyAxisAngle(UP, yawOf(facing)).add(above(at, 0));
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
    const yaw = yawOf(facing);
    const frame = playheadShown(mount, blend);
    rig.pose(state, frame);
    rig.position.set(0, GRIP.height, GRIP.back);
    rig.rotation.set(0, 0, MathUtils.lerp(this.leanAt(yaw), SWEEP, sweepOf(mount, frame)));
    rig.scale.setScalar(SCALE * Math.sqrt(brushes.loom));
    rig.updateMatrix();
    this.muzzles[seat] = rig.muzzle.clone().applyMatrix4(rig.matrix);
    rig.position.applyAxisAngle(UP, yaw).add(above(at, 0));
    rig.rotation.y = yaw;

    if (state !== 'charge') return;
    const aim = { field, at, facing, reach: reachOf(field, tank, weapon), muzzle: this.muzzleOf(seat, at, facing) };
    LOOKS[weapon].charging?.(brushes, INKS[weapon], aim, readiness(mount));
  }

  /** From above, an upright weapon is a thin line. It leans away from the camera, the further the higher that is. */
  private leanAt(yaw: number): number {
    const { up } = this.brushes;
    const steep = 1 - MathUtils.smoothstep(up.y, 0.45, 0.85);
    const awayOnRight = up.x * Math.cos(yaw) - up.z * Math.sin(yaw);
    return LEAN * steep * (awayOnRight > 0.1 ? -1 : 1);
  }
}
