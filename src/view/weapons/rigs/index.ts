import { WEAPON_IDS, type WeaponId } from '../../../content/weapons/names';
import { bitPistol } from './bit-pistol';
import type { Rig } from './joint';

export const RIGS = Object.fromEntries(WEAPON_IDS.map((id) => [id, bitPistol])) as Record<WeaponId, () => Rig>;
