import type { WeaponId } from '../../../content/weapons/names';
import type { CueBook } from '../../cues/cue';
import { GUNS } from './guns';
import { HAPPENINGS } from './happenings';
import { HEAVY } from './heavy';
import { MELEE } from './melee';
import type { Voice } from './voice';

export const VOICES: Record<WeaponId, Voice> = { ...GUNS, ...MELEE, ...HEAVY };

/** A weapon's cues are named like `bit_pistol.reload`. */
export const WEAPON_CUES: CueBook = {
  ...HAPPENINGS,
  ...Object.fromEntries(
    Object.entries(VOICES).flatMap(([weapon, voice]) =>
      Object.entries(voice).map(([part, cue]) => [`${weapon}.${part}`, cue]),
    ),
  ),
};
