import { MathUtils, Vector3 } from 'three';
import type { Point } from '../../content/stage';
import { distance } from '../../sim/geometry';
import { cycle } from '../../sim/lists';
import type { Armed, Shot } from '../../sim/weapons/state';
import { Batch } from '../batch';
import { above } from '../effects/bursts';
import { SEAT_INKS } from '../seat-inks';
import { LOOKS } from './looks';
import { type Flight, HIT_HEIGHT } from './looks/look';
import type { Mounts } from './mounts';
import type { Brushes } from './paint/brushes';
import { INKS } from './paint/inks';

/** Tiles in which a shot comes down from its muzzle to the line that the rules fly it on. */
const SETTLES = 3.5;

/** What the picture remembers of a shot. */
interface Course {
  /** Where it was first seen, and the muzzle that it left. */
  start: Point;
  muzzle: Vector3;
  /** Tiles from the start, after the last tick but one and after the last. */
  before: number;
  now: number;
}

/** The shots in the air. Like shells, they are drawn over walls. */
export class Shots {
  private readonly courses = new WeakMap<Shot, Course>();

  constructor(
    private readonly mounts: Mounts,
    private readonly drives: Batch,
    private readonly brushes: Brushes,
  ) {}

  /** A saved run or a replay may open with shots in the air, far from their muzzles. */
  open({ arsenal }: Armed): void {
    for (const shot of arsenal.shots) this.track(shot, above(shot, HIT_HEIGHT));
  }

  observe({ arsenal, players }: Armed): void {
    for (const shot of arsenal.shots) {
      const course = this.courses.get(shot);
      if (course) {
        course.before = course.now;
        course.now = distance(course.start, shot);
        continue;
      }
      const { kind, seat } = shot;
      const tank = players[seat];
      const muzzle =
        tank && kind !== 'turncoat' ? this.mounts.muzzleOf(seat, kind, tank, tank.facing) : above(shot, HIT_HEIGHT);
      this.track(shot, muzzle);
    }
  }

  private track(shot: Shot, muzzle: Vector3): void {
    this.courses.set(shot, { start: { x: shot.x, y: shot.y }, muzzle, before: 0, now: 0 });
  }

  update({ arsenal }: Armed, blend: number): void {
    const { brushes } = this;
    for (const shot of arsenal.shots) {
      const course = this.courses.get(shot);
      if (!course) continue;
      const { kind, heading } = shot;
      const flight = flightOf(shot, course, blend);
      const head = flight.behind(0);
      if (kind === 'turncoat') {
        const ink = cycle(SEAT_INKS, shot.seat);
        brushes.line(flight.behind(1.6), head, 0.3, ink, 1.1, 0);
        brushes.glow(head, 1.2, ink, 0.8);
      } else LOOKS[kind].flying?.(brushes, INKS[kind], flight);
      if (kind !== 'usb_launcher') continue;
      const at = Batch.at(head.x, head.y, head.z, Math.atan2(-heading.x, -heading.y), brushes.loom);
      at.rotation.z = brushes.time * 14;
      this.drives.put(at);
    }
  }
}

function flightOf({ id, heading }: Shot, { start, muzzle, before, now }: Course, blend: number): Flight {
  const step = new Vector3(heading.x, 0, heading.y);
  const origin = above(start, HIT_HEIGHT);
  const lead = muzzle.clone().sub(origin).dot(step);
  const offset = muzzle.clone().sub(origin).addScaledVector(step, -lead);
  return {
    id,
    behind(tiles) {
      const flown = Math.max(lead, MathUtils.lerp(before, now, blend) - tiles);
      const unsettled = 1 - MathUtils.smoothstep(flown - lead, 0, SETTLES);
      return origin.clone().addScaledVector(step, flown).addScaledVector(offset, unsettled);
    },
  };
}
