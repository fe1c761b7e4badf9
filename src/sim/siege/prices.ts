import type { TowerKind } from '../../content/siege/names';
import { PRICES, TOP_LEVEL, TOWERS } from '../../content/siege/towers';
import type { Tower } from './state';

type Levelled = Pick<Tower, 'kind' | 'level'>;

/** Scrap from a level to the next. */
function stepPrice(kind: TowerKind, level: number): number {
  return Math.round(TOWERS[kind].price * (PRICES.level + PRICES.levelRise * (level - 1)));
}

/** Scrap for some more levels, or for as many as are left. It is the same bought one by one. */
export function levelPrice({ kind, level }: Levelled, levels: number): number {
  let price = 0;
  for (let from = level; from < Math.min(TOP_LEVEL, level + levels); from++) price += stepPrice(kind, from);
  return price;
}

export function affordableLevels({ kind, level }: Levelled, scrap: number): number {
  let reached = level;
  for (let left = scrap; reached < TOP_LEVEL; reached++) {
    left -= stepPrice(kind, reached);
    if (left < 0) break;
  }
  return reached - level;
}

export function refundOf({ spent, fired }: Tower): number {
  return fired ? Math.floor(spent * PRICES.refund) : spent;
}
