import type { WeaponId } from '../../../content/weapons/names';
import { addCatalogues } from '../../text/translate';
import { WEAPON_CATALOGUES } from './catalogues';

const say = addCatalogues('weapons', WEAPON_CATALOGUES);

export function weaponName(weapon: WeaponId): string {
  return say(`${weapon}.name`);
}

/** What it does, in one line. */
export function aboutWeapon(weapon: WeaponId): string {
  return say(`${weapon}.about`);
}
