import type { CardId } from '../../content/siege/cards';
import type { Targeting, TowerKind } from '../../content/siege/names';
import { TOP_LEVEL, TOWERS } from '../../content/siege/towers';
import { isOver } from '../step';
import { build, raise, sell } from './building';
import { offerOf, takeCard } from './cards';
import { PLOTS, type Plot } from './plots';
import { levelPrice } from './prices';
import { type SiteFault, siteFault, towerOn } from './siting';
import type { Siege, Tower } from './state';
import { beginWave, canCall, earlyBonus } from './waves';

/** All that a player may say beside driving and firing. A tower is named by its plot. */
export type Order =
  | { type: 'build'; plot: Plot; kind: TowerKind }
  | { type: 'level'; plot: Plot; levels: number }
  | { type: 'target'; plot: Plot; targeting: Targeting }
  | { type: 'sell'; plot: Plot }
  | { type: 'pick'; card: CardId }
  | { type: 'call' };

export type Refusal = SiteFault | 'scrap' | 'topLevel' | 'noTower' | 'notOffered' | 'noWave' | 'over';

/** Why an order would be refused now, or null. It changes nothing. */
export function refusalOf(siege: Siege, order: Order): Refusal | null {
  if (isOver(siege)) return 'over';
  if (order.type === 'call') return canCall(siege) ? null : 'noWave';
  if (order.type === 'pick') return offerOf(siege).includes(order.card) ? null : 'notOffered';
  if (order.type === 'build') {
    if (!PLOTS.includes(order.plot)) return 'terrain';
    return siteFault(siege, order.plot) ?? (TOWERS[order.kind].price > siege.scrap ? 'scrap' : null);
  }
  const tower = towerOn(siege, order.plot);
  if (!tower) return 'noTower';
  if (order.type !== 'level') return null;
  if (tower.level === TOP_LEVEL) return 'topLevel';
  // "As many as I can afford" may be none.
  return Number.isInteger(order.levels) && order.levels > 0 && levelPrice(tower, order.levels) <= siege.scrap
    ? null
    : 'scrap';
}

/** Carries an order out, or says why not and changes nothing. */
export function obey(siege: Siege, order: Order): Refusal | null {
  const refusal = refusalOf(siege, order);
  if (refusal) return refusal;
  if (order.type === 'call') beginWave(siege, earlyBonus(siege));
  else if (order.type === 'pick') takeCard(siege, order.card);
  else if (order.type === 'build') build(siege, order.kind, order.plot);
  else {
    const tower = towerOn(siege, order.plot) as Tower;
    if (order.type === 'sell') sell(siege, tower);
    else if (order.type === 'target') tower.targeting = order.targeting;
    else raise(siege, tower, order.levels, levelPrice(tower, order.levels));
  }
  return null;
}

/**
 * An order between two ticks, as while paused. It takes no time, and leaves only its own news. The run goes on exactly
 * as if the order had come with the next tick's command.
 */
export function giveOrder(siege: Siege, order: Order): Refusal | null {
  siege.events.length = siege.news.length = 0;
  return obey(siege, order);
}
