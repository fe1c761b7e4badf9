import type { WeaponId } from '../../../content/weapons/names';
import { GUNS } from './guns';
import { HEAVY } from './heavy';
import type { Look } from './look';
import { MELEE } from './melee';

export const LOOKS: Record<WeaponId, Look> = { ...GUNS, ...MELEE, ...HEAVY };
