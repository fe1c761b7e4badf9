import { ANIMATIONS } from '../content/weapons/animations';
import type { WeaponId } from '../content/weapons/names';
import type { GameEvent } from '../sim/events';
import type { Player } from '../sim/state';

/** One that is charged, or swung. */
function isHeavy(weapon: WeaponId): boolean {
  return ANIMATIONS[weapon].clips.some(({ name }) => name === 'charge' || name === 'attack');
}

/** How an event feels in one player's hands: a strength from 0 to 1, and milliseconds. */
export function rumbleOf(event: GameEvent, player: Player): [strength: number, duration: number] | null {
  switch (event.type) {
    case 'fired':
      return event.seat === player.seat ? [0.25, 50] : null;
    case 'weaponFired':
      return event.seat === player.seat && isHeavy(event.weapon) ? [0.7, 120] : null;
    case 'armourHit':
      return event.hull === player.id ? [0.6, 160] : null;
    case 'playerDestroyed':
      return event.seat === player.seat ? [1, 400] : null;
    case 'drumBurst':
      return [0.5, 180];
    case 'beaconHit':
      return [0.85, 350];
    default:
      return null;
  }
}
