import type { TowerKind } from '../../content/siege/names';
import { MARCH } from '../../content/siege/rules';
import { TOP_LEVEL, TOWERS } from '../../content/siege/towers';
import { Terrain } from '../../content/terrain';
import { spot } from '../events';
import { remove } from '../lists';
import { gaitOf } from './march';
import { fillPlot, type Plot, plotAt, plotCentre, plotTerrain } from './plots';
import { refundOf } from './prices';
import type { Raider, Siege, Tower } from './state';
import { waysOf } from './ways';

/** Stands a tower on a plot, and charges for it. A wall under it is made whole. */
export function build(siege: Siege, kind: TowerKind, plot: Plot): Tower {
  const wayLeft = (raider: Raider): number => waysOf(siege, gaitOf(raider)).totals[raider.to] as number;
  const before = siege.raiders.map(wayLeft);
  const terrain = plotTerrain(siege.field, plot);
  const raised = terrain !== Terrain.ground;
  const spent = TOWERS[kind].price;
  const tower: Tower = {
    id: siege.nextId++,
    kind,
    ...plotCentre(plot),
    level: 1,
    targeting: 'first',
    raised,
    reload: 0,
    doused: 0,
    spent,
    fired: false,
    dealt: 0,
    kills: 0,
  };
  siege.towers.push(tower);
  siege.scrap -= spent;
  siege.refits++;
  fillPlot(siege.field, plot, raised ? terrain : Terrain.footing);
  siege.news.push({ type: 'built', at: spot(tower), tower: tower.id, kind });

  for (const supply of siege.supplies.filter((lying) => plotAt(lying) === plot)) {
    remove(siege.supplies, supply);
    siege.owed++;
  }
  for (const [index, raider] of siege.raiders.entries()) {
    if (wayLeft(raider) > (before[index] as number)) setBack(siege, raider);
  }
  return tower;
}

/** Building alone runs out of plots, and rebuilding runs out of a raider's patience: so no wave can be stalled. */
function setBack(siege: Siege, raider: Raider): void {
  if (raider.salesSeen === siege.sales) return;
  raider.salesSeen = siege.sales;
  if (++raider.setbacks !== MARCH.patience) return;
  raider.climbing = true;
  siege.news.push({ type: 'enraged', at: spot(raider) });
}

export function raise(siege: Siege, tower: Tower, levels: number, price: number): void {
  tower.level = Math.min(TOP_LEVEL, tower.level + levels);
  tower.spent += price;
  siege.scrap -= price;
  siege.refits++;
  siege.news.push({ type: 'levelled', at: spot(tower), tower: tower.id, kind: tower.kind, level: tower.level });
}

export function sell(siege: Siege, tower: Tower): void {
  const scrap = refundOf(tower);
  remove(siege.towers, tower);
  siege.scrap += scrap;
  siege.refits++;
  siege.sales++;
  // Under a raised tower no cell changes, but the ways do.
  if (tower.raised) siege.field.revision++;
  else fillPlot(siege.field, plotAt(tower), Terrain.ground);
  siege.news.push({ type: 'sold', at: spot(tower), kind: tower.kind, scrap });
}
