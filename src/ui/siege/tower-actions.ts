import type { Way } from '../../content/keys';
import type { TowerKind } from '../../content/siege/names';
import { TOP_LEVEL, TOWERS } from '../../content/siege/towers';
import { affordableLevels } from '../../sim/siege/prices';
import type { Tower } from '../../sim/siege/state';
import type { Seat } from '../../sim/state';
import { remoteness } from '../focus';

export const LEVEL_ACTIONS = ['one', 'ten', 'max'] as const;
export type LevelAction = (typeof LEVEL_ACTIONS)[number];

const TOWER_ACTIONS = [...LEVEL_ACTIONS, 'target', 'sell'] as const;
export type TowerAction = (typeof TOWER_ACTIONS)[number];

/** A button in a plot's menu. */
export type Item = TowerKind | TowerAction;

export function isTowerAction(item: Item): item is TowerAction {
  return TOWER_ACTIONS.some((action) => action === item);
}

/** A pulse hits all in range, so it has no target to choose. */
export const hitsAll = ({ kind }: Tower): boolean => TOWERS[kind].attack === 'pulse';

/** With scrap for none, `max` is one level, so that its button shows what is lacking. */
export function levelsOf(action: LevelAction, tower: Tower, scrap: number): number {
  const wanted = { one: 1, ten: 10, max: Math.max(1, affordableLevels(tower, scrap)) }[action];
  return Math.min(wanted, TOP_LEVEL - tower.level);
}

/**
 * The button that lies some way from another, as the window has laid them out. Two players may be in menus at once,
 * so a cursor can't use the page's one focus.
 */
export function itemBeside(seat: Seat, item: Item, way: Way): Item {
  const own = `:is(.inspector, .small-bar)[data-seat="${seat}"]`;
  const menu = document.querySelector(own) ? own : '.build-bar';
  const buttons = [...document.querySelectorAll<HTMLElement>(`${menu} [data-item]`)];
  const from = buttons.find(({ dataset }) => dataset.item === item)?.getBoundingClientRect();
  if (!from) return item;
  const [nearest] = buttons
    .map((button) => ({ button, cost: remoteness(from, button.getBoundingClientRect(), way) }))
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost);
  return (nearest?.button.dataset.item as Item | undefined) ?? item;
}
