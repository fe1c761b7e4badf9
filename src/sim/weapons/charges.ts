import type { Point } from '../../content/stage';
import { KNACKS, WEAPONS } from '../../content/weapons/weapons';
import { spot } from '../events';
import { distance } from '../geometry';
import { remove } from '../lists';
import type { Seat } from '../state';
import { blast } from './blasts';
import type { Front } from './front';
import type { Charge, Foe } from './state';

const { usb_launcher: DRIVE, supreme_compiler: COMPILER } = KNACKS;

function lay({ game }: Front, kind: Charge['kind'], at: Point, seat: Seat): Charge {
  const charge: Charge = { id: game.nextId++, kind, seat, ...spot(at), host: null, wait: 0, bursts: 0 };
  game.arsenal.charges.push(charge);
  return charge;
}

export function stickDrive(front: Front, at: Point, host: Foe | undefined, seat: Seat): void {
  Object.assign(lay(front, 'usb_launcher', host ?? at, seat), { host: host?.id ?? null, wait: DRIVE.fuse });
}

/** One of the compiler's bursts. It adds to the mark that the last one left, if that is near. */
export function compile(front: Front, at: Point, seat: Seat): void {
  const { arsenal, events } = front.game;
  const { power, hits } = WEAPONS.supreme_compiler;
  const mark =
    arsenal.charges.find(
      (own) => own.kind === 'supreme_compiler' && own.seat === seat && distance(own, at) <= COMPILER.link,
    ) ?? lay(front, 'supreme_compiler', at, seat);
  Object.assign(mark, spot(at), { wait: COMPILER.holds });
  if (++mark.bursts < hits.length) {
    blast(front, at, COMPILER.radius, power, seat);
    return;
  }
  remove(arsenal.charges, mark);
  events.push({ type: 'weaponBurst', at: spot(at), weapon: 'supreme_compiler', radius: COMPILER.buildRadius });
  blast(front, at, COMPILER.buildRadius, power * COMPILER.build, seat);
}

/** A drive rides its host, and stays where that is destroyed. */
export function burnCharges(front: Front): void {
  const { arsenal, events } = front.game;
  for (const charge of [...arsenal.charges]) {
    const host = charge.host === null ? undefined : front.foes().find(({ id }) => id === charge.host);
    if (host) Object.assign(charge, spot(host));
    else charge.host = null;
    if (--charge.wait > 0) continue;
    remove(arsenal.charges, charge);
    if (charge.kind !== 'usb_launcher') continue;
    events.push({ type: 'weaponBurst', at: spot(charge), weapon: charge.kind, radius: DRIVE.radius });
    blast(front, charge, DRIVE.radius, WEAPONS.usb_launcher.power, charge.seat);
  }
}
