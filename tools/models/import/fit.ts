import { Box3, Vector3 } from 'three';
import { type Muzzle, SLOTS, type SlotName, VEHICLE_SLOTS } from '../../../src/content/slots';
import { type Barrel, findBarrel } from './barrel';
import { FRONTS, type Front, turnFrom, USUAL_FRONT } from './front';
import type { Part } from './part';

/** A barrel tells the front only if it is this many times as long as any that points another way. */
const CLEAR_LEAD = 1.5;
/** The muzzle of a vehicle without a barrel, as a share of its height. */
const GUESSED_HEIGHT = 0.7;

export interface Fit {
  /** Where the model faced in its file. */
  front: Front;
  barrelFound: boolean;
  muzzle?: Muzzle;
}

interface Heading {
  front: Front;
  barrel?: Barrel;
}

/** Turns, moves and scales the parts, in place, to stand in the slot's box and face -z. */
export function fitToSlot(parts: readonly Part[], slot: SlotName, given?: Front): Fit {
  const corners = parts.flatMap((part) => part.corners);
  const points = corners.map(({ position }) => position);
  const isVehicle = VEHICLE_SLOTS.some((name) => name === slot);
  const { front, barrel }: Heading = isVehicle ? headingOf(points, given) : { front: given ?? USUAL_FRONT };
  const turn = turnFrom(front);
  for (const { position, normal } of corners) {
    position.applyMatrix4(turn);
    normal.transformDirection(turn);
  }

  const whole = new Box3().setFromPoints(points);
  const hull = barrel?.hull ?? whole;
  const foot = hull.getCenter(new Vector3()).setY(whole.min.y);
  const size = hull.getSize(new Vector3());
  const scale = Math.min(...new Vector3(...SLOTS[slot].box).divide(size));
  const place = (point: Vector3): Vector3 => point.sub(foot).multiplyScalar(scale);
  for (const point of points) place(point);
  if (!isVehicle) return { front, barrelFound: false };

  const mouth = place(barrel?.mouth ?? new Vector3(0, foot.y + size.y * GUESSED_HEIGHT, hull.min.z));
  const rounded = (tiles: number): number => Number(tiles.toFixed(3));
  return { front, barrelFound: Boolean(barrel), muzzle: { height: rounded(mouth.y), reach: rounded(-mouth.z) } };
}

function headingOf(points: readonly Vector3[], given?: Front): Heading {
  const facing = (front: Front): Heading => {
    const turn = turnFrom(front);
    return { front, barrel: findBarrel(points.map((point) => point.clone().applyMatrix4(turn))) };
  };
  if (given) return facing(given);
  const length = (heading?: Heading): number => heading?.barrel?.length ?? 0;
  const [best, next] = FRONTS.map(facing).sort((a, b) => length(b) - length(a));
  if (best && length(best) > length(next) * CLEAR_LEAD) return best;
  const reason = length(best) > 0 ? `barrels point to both ${best?.front} and ${next?.front}` : 'no barrel stands out';
  throw new Error(`its front can't be told, as ${reason}: say where it faces with --front ${FRONTS.join('|')}`);
}
