import { TICKS_PER_SECOND } from '../../../content/time';
import { ANIMATIONS, clipOf, type StateName } from '../../../content/weapons/animations';
import { WEAPON_IDS, type WeaponId } from '../../../content/weapons/names';
import { HACKS, KNACKS, WEAPONS } from '../../../content/weapons/weapons';
import { strikes, ticksOf } from '../../../sim/weapons/mount';
import { decimal, duration, type Figure, percent, perSecond, tiles } from '../text/figures';
import type { ArmouryCatalogue } from './text/en';
import { tell } from './text/tell';

type Values = Partial<Record<keyof ArmouryCatalogue['figure'], string>>;

/** One of the three figures that every weapon has. `fill` ranks it among the twelve, and is 1 for the best. */
export interface Rating {
  name: string;
  value: string;
  fill: number;
}

const time = (ticks: number): string => duration(ticks / TICKS_PER_SECOND);
const pace = (speed: number): string => perSecond(tiles(speed));
const angle = (cosineOfHalf: number): string => `${Math.round((Math.acos(cosineOfHalf) * 360) / Math.PI)}°`;

/** Hits a second with the trigger held, reloads and recharges included. */
export function hitRate(weapon: WeaponId): number {
  const { hits, magazine, recharge } = WEAPONS[weapon];
  const volleys = magazine > 0 ? magazine / hits.length : 1;
  const ticks = ANIMATIONS[weapon].clips
    .filter(({ name }) => name !== 'idle')
    .reduce((sum, clip) => sum + ticksOf(clip) * (strikes(clip.name) ? volleys : 1), recharge);
  return (volleys * hits.length * TICKS_PER_SECOND) / ticks;
}

export function ratingsOf(weapon: WeaponId): Rating[] {
  const rating = (name: keyof Values, read: (of: WeaponId) => number, unit: (value: number) => string): Rating => ({
    name: tell(`figure.${name}`),
    value: unit(read(weapon)),
    // The best is many times the least, so a straight scale would leave most bars too short to compare.
    fill: Math.sqrt(read(weapon) / Math.max(...WEAPON_IDS.map(read))),
  });
  return [
    rating('damage', (of) => WEAPONS[of].power, percent),
    rating('rate', hitRate, (rate) => perSecond(decimal(rate, 2))),
    rating('reach', (of) => WEAPONS[of].reach, tiles),
  ];
}

function timingOf(weapon: WeaponId): Values {
  const { magazine, recharge } = WEAPONS[weapon];
  const length = (state: StateName): number => ticksOf(clipOf(weapon, state));
  if (magazine > 0) return { magazine: decimal(magazine), reload: time(length('reload')) };
  return ANIMATIONS[weapon].melee ? {} : { charge: time(length('charge')), rest: time(length('cooldown') + recharge) };
}

const KNACK_VALUES: { [Id in WeaponId]: (knack: (typeof KNACKS)[Id]) => Values } = {
  bit_pistol: ({ speed }) => ({ speed: pace(speed) }),
  combat_keyboard: ({ arc, knock }) => ({ arc: angle(arc), knock: tiles(knock) }),
  usb_launcher: ({ fuse, radius }) => ({ fuse: time(fuse), radius: tiles(radius) }),
  debug_hammer: ({ radius, stun }) => ({ radius: tiles(radius), stun: time(stun) }),
  ddos_shotgun: ({ arc, slow }) => ({ arc: angle(arc), slow: `${percent(1 - HACKS.slowPace)} · ${time(slow)}` }),
  fiber_optic_laser: ({ halfWidth }) => ({ width: tiles(2 * halfWidth) }),
  packet_machine_gun: ({ speed }) => ({ speed: pace(speed) }),
  sql_injector: ({ turn }) => ({ lasts: time(turn), turncoat: percent(HACKS.turncoat.power) }),
  kernel_cannon: ({ speed, radius }) => ({ radius: tiles(radius), speed: pace(speed) }),
  malware_scythe: ({ arc, lasts, interval, bite, spread }) => ({
    arc: angle(arc),
    infection: perSecond(percent((bite * TICKS_PER_SECOND) / interval)),
    lasts: time(lasts),
    spread: tiles(spread),
  }),
  supreme_compiler: ({ radius, build }) => ({
    radius: tiles(radius),
    build: percent(build * WEAPONS.supreme_compiler.power),
  }),
  formatter_9000: ({ halfWidth }) => ({ width: tiles(2 * halfWidth) }),
};

/** Its magazine or its charge, and what sets it apart. */
export function particularsOf<Id extends WeaponId>(weapon: Id): Figure[] {
  const values = { ...timingOf(weapon), ...KNACK_VALUES[weapon](KNACKS[weapon]) };
  return Object.entries(values).map(([name, value]) => [tell(`figure.${name as keyof Values}`), value]);
}
