import { WEAPONS } from '../content/weapons/weapons';
import { DIRECTIONS, type Direction } from '../sim/command';
import type { Player } from '../sim/state';
import { covered } from '../sim/weapons/coverage';
import type { Front } from '../sim/weapons/front';
import { frameOf, strikes } from '../sim/weapons/mount';
import type { Mount } from '../sim/weapons/state';

/** How many enemies a tank's weapon would cover if it faced this way. */
export function quarry(front: Front, tank: Player, facing: Direction): number {
  const mount = front.game.arsenal.mounts[tank.seat];
  return mount ? covered(front, { x: tank.x, y: tank.y, facing }, mount.weapon).length : 0;
}

/** Ready, or on its way to a hit. */
function wantsAim(mount: Mount): boolean {
  if (mount.state === 'idle') return mount.recharge === 0;
  if (mount.state === 'charge') return true;
  return strikes(mount.state) && frameOf(mount) <= Math.max(...WEAPONS[mount.weapon].hits);
}

/** The way in which the weapon covers most, while it has a use for one. */
export function weaponAim(front: Front, tank: Player): Direction | null {
  const mount = front.game.arsenal.mounts[tank.seat];
  if (!mount || !wantsAim(mount)) return null;
  // It keeps its facing while that covers anything: a turn also moves the tank.
  if (quarry(front, tank, tank.facing) > 0) return tank.facing;
  const counts = DIRECTIONS.map((direction) => quarry(front, tank, direction));
  const most = Math.max(...counts);
  return most > 0 ? (DIRECTIONS[counts.indexOf(most)] as Direction) : null;
}
