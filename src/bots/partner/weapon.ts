import { ENEMIES } from '../../content/enemies';
import { SHELL_HALF_WIDTH } from '../../content/rules';
import { FIELD_SIZE } from '../../content/terrain';
import { TICKS_PER_SECOND } from '../../content/time';
import type { WeaponId } from '../../content/weapons/names';
import { KNACKS, WEAPONS } from '../../content/weapons/weapons';
import type { Game } from '../../sim/state';
import { frameOf, strikes } from '../../sim/weapons/mount';
import type { Stance } from '../../sim/weapons/reach';
import type { Mount } from '../../sim/weapons/state';
import { backfires, drumsOf } from './drums';
import { couldIntercept } from './human';
import { asideOf, inLine, leadOf } from './lanes';
import { meetsRing, RING } from './restraint';

/** What a weapon may do to the field, in the strip from the tank to its reach. */
export interface Footprint {
  /** Tiles round that strip. */
  spread: number;
  /** Seconds from the trigger to its last effect, at most. */
  lag: number;
  /** Besides lighting drums: it breaks brick, or it sends the enemy's shells on as ours. */
  does?: 'smash' | 'bat';
}

const { usb_launcher: DRIVE, sql_injector: INJECTOR, packet_machine_gun: PACKETS } = KNACKS;

/** Null for a weapon that touches only enemies. */
export const FOOTPRINTS: Record<WeaponId, Footprint | null> = {
  bit_pistol: { spread: 0, lag: 0.5 },
  combat_keyboard: { spread: WEAPONS.combat_keyboard.reach, lag: 0.5, does: 'bat' },
  // A drive rides its host until it bursts.
  usb_launcher: { spread: DRIVE.radius + 1 + (ENEMIES.skitter.speed * DRIVE.fuse) / TICKS_PER_SECOND, lag: 2 },
  debug_hammer: { spread: KNACKS.debug_hammer.radius, lag: 0.4, does: 'smash' },
  ddos_shotgun: null,
  fiber_optic_laser: { spread: 0.5, lag: 0.9 },
  packet_machine_gun: { spread: PACKETS.scatter * WEAPONS.packet_machine_gun.reach, lag: 0.7 },
  // A turncoat drives anywhere, and shoots at any angle.
  sql_injector: { spread: FIELD_SIZE, lag: INJECTOR.turn / TICKS_PER_SECOND },
  kernel_cannon: { spread: KNACKS.kernel_cannon.radius, lag: 1.9 },
  malware_scythe: null,
  supreme_compiler: { spread: KNACKS.supreme_compiler.buildRadius, lag: 1.7 },
  formatter_9000: { spread: KNACKS.formatter_9000.halfWidth + 0.5, lag: 1, does: 'smash' },
};

/** Whether a blow is on its way, and will land wherever the tank then faces. */
export function isCommitted(mount: Mount): boolean {
  if (mount.state === 'charge') return true;
  const last = mount.weapon === 'combat_keyboard' ? KNACKS.combat_keyboard.bats[1] : WEAPONS[mount.weapon].hits.at(-1);
  return strikes(mount.state) && frameOf(mount) <= (last ?? 0);
}

/** Whether the shells that a keyboard bats from here spare the beacon, its ring and the human. */
function batsClear(game: Game, from: Stance, { spread, lag }: Footprint, margin: number): boolean {
  const flight = { ...from, length: FIELD_SIZE, speed: ENEMIES.scrapper.shellSpeed, lag, spread: spread + margin };
  return !meetsRing(game.beacon, from, FIELD_SIZE, flight.spread) && !couldIntercept(game, flight);
}

/** Whether a weapon used within `margin` tiles of here spares the ring and the human, by itself and through drums. */
export function mayWield(game: Game, from: Stance, weapon: WeaponId, margin: number): boolean {
  const footprint = FOOTPRINTS[weapon];
  if (!footprint) return true;
  const { does, lag } = footprint;
  const spread = footprint.spread + margin;
  const reach = does === 'bat' ? FIELD_SIZE : WEAPONS[weapon].reach;
  if (does === 'bat' && !batsClear(game, from, footprint, margin)) return false;
  const lead = leadOf(from, game.beacon);
  const overRing = asideOf(from, game.beacon) < RING + spread && lead > -RING - 0.5 - margin;
  if (does === 'smash' && overRing && lead < RING + reach + margin) return false;
  const lit = drumsOf(game.field).filter((drum) => inLine(from, reach, drum, 0.5 + SHELL_HALF_WIDTH + spread));
  return !backfires(game, from, lit, lag + (does === 'bat' ? reach / ENEMIES.scrapper.shellSpeed : 0));
}
