import type { WeaponId } from '../../content/weapons/names';
import type { GameEvent } from '../../sim/events';
import type { Game } from '../../sim/state';
import { isWeaponEvent } from '../../sim/weapons/events';
import { type Heard, listenTo } from '../hearing';
import { VOICES, WEAPON_CUES } from './cues';
import type { HAPPENINGS } from './cues/happenings';

const partOf = (weapon: WeaponId, part: string): string | null => (part in VOICES[weapon] ? `${weapon}.${part}` : null);

function cueForWeapons(event: GameEvent): string | null {
  if (!isWeaponEvent(event)) return null;
  switch (event.type) {
    case 'weaponMoved':
      return partOf(event.weapon, event.state);
    case 'weaponFired':
      return partOf(event.weapon, 'shot');
    case 'weaponStruck':
      return event.kind === 'turncoat' ? 'turncoatStruck' : partOf(event.kind, 'impact');
    case 'weaponBurst':
      return partOf(event.weapon, 'burst');
    default:
      // The rest share a name with their cue, so a new event without one does not compile.
      return event.type satisfies keyof typeof HAPPENINGS;
  }
}

/** What weapons did in the last tick sounds like. */
export function listenToWeapons(game: Game): Heard[] {
  return listenTo(game, game.events, cueForWeapons, WEAPON_CUES);
}
