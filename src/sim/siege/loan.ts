import { CARD_IDS } from '../../content/siege/cards';
import type { Setup } from '../setup';
import { ownsCard, ownsWeapon, type Progress } from './progress';

/** Whether a run has a weapon or a card that the player hasn't bought. Such a run earns nothing. */
export function borrows(progress: Progress, { weapons = [], unlocked = [], players }: Setup): boolean {
  return (
    weapons.slice(0, players).some((weapon) => !ownsWeapon(progress, weapon)) ||
    CARD_IDS.some((card) => unlocked.includes(card) && !ownsCard(progress, card))
  );
}
