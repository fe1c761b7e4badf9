import { HULL } from '../../content/rules';
import { CAMPAIGN_FORCE } from '../../content/weapons/weapons';
import { TOUCH } from '../geometry';
import { advance } from '../physics/driving';
import type { Enemy, Seat } from '../state';
import type { Front } from '../weapons/front';
import type { Armed } from '../weapons/state';
import { hurtEnemy } from './damage';

/** Enemies here count whole hits, so what is left of a weapon's blow is kept as wear until it adds up to one. */
export function campaignFront(game: Armed): Front<Enemy> {
  const hurt = (enemy: Enemy, power: number, seat: Seat): void => {
    const wear = (enemy.wear ?? 0) + power * CAMPAIGN_FORCE;
    const hits = Math.floor(wear + TOUCH);
    enemy.wear = wear - hits;
    hurtEnemy(game, enemy, hits, seat);
  };
  return {
    game,
    foes: () => [...game.enemies],
    radius: () => HULL.halfWidth,
    isBoss: () => false,
    gives: () => 1,
    hurt,
    gnaw: hurt,
    shove: (enemy, direction, tiles) => void advance(game, enemy, direction, tiles),
    spares: () => false,
  };
}
