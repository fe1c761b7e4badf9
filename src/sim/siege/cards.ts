import {
  CARDS,
  type CardId,
  KEEPER_CARDS,
  type KeeperCardId,
  OFFER_SIZE,
  TOWER_CARDS,
  type TowerCardId,
} from '../../content/siege/cards';
import { spot } from '../events';
import { createRandom, fraction } from '../random';
import { mendBeacon } from './beacon';
import { bonusOf } from './commander';
import type { Siege } from './state';
import { cardServes } from './tower-def';

/**
 * The cards of the next banked pick, or none. The seed ranks all cards once for each pick, so a new tower can bring
 * its cards in but never reshuffles the others.
 */
export function offerOf({ commander, towers, unlocked, setup }: Siege): CardId[] {
  if (commander.picks === 0) return [];
  const rank = (id: CardId): number => fraction(createRandom(`card ${commander.picked} ${id} ${setup.seed}`));
  const drawn = (ids: CardId[]): CardId[] =>
    ids
      .filter((id) => (CARDS[id].gold === 0 || unlocked.includes(id)) && (commander.hand[id] ?? 0) < CARDS[id].limit)
      .sort((a, b) => rank(a) - rank(b));
  const useful = (Object.keys(TOWER_CARDS) as TowerCardId[]).filter((id) =>
    towers.some(({ kind }) => cardServes(TOWER_CARDS[id], kind)),
  );
  return [...drawn(useful), ...drawn(Object.keys(KEEPER_CARDS) as KeeperCardId[])].slice(0, OFFER_SIZE);
}

export function takeCard(siege: Siege, card: CardId): void {
  const { commander } = siege;
  const glass = bonusOf(siege, 'storm-glass');
  commander.picks--;
  commander.picked++;
  commander.hand[card] = (commander.hand[card] ?? 0) + 1;
  siege.refits++;
  mendBeacon(siege, bonusOf(siege, 'storm-glass') - glass);
  siege.news.push({ type: 'cardPicked', at: spot(siege.beacon), card });
}
