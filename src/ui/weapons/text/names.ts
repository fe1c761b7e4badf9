import type { WeaponId } from '../../../content/weapons/names';
import { addCatalogues } from '../../text/translate';
import { en } from './en';

/** The app fetches the other languages. */
const say = addCatalogues('weapons', { en });

export function weaponName(weapon: WeaponId): string {
  return say(`${weapon}.name`);
}

/** What it does, in one line. */
export function aboutWeapon(weapon: WeaponId): string {
  return say(`${weapon}.about`);
}
