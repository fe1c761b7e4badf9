import { Color } from 'three';
import { WEAPON_COLOURS } from '../../../content/weapons/colours';
import { WEAPON_IDS, type WeaponId } from '../../../content/weapons/names';

export const INKS = Object.fromEntries(WEAPON_IDS.map((id) => [id, new Color(WEAPON_COLOURS[id])])) as Record<
  WeaponId,
  Color
>;
export const WHITE = new Color('#ffffff');
export const IVORY = new Color('#f4ecd6');
export const DUST = new Color('#cfc0a4');
export const SOOT = new Color('#15110e');
