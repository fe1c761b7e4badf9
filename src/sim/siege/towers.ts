import { SIEGE_SUPPLIES } from '../../content/siege/rules';
import { SHOTS, type Targeting } from '../../content/siege/towers';
import { TICKS_PER_SECOND } from '../../content/time';
import { spot } from '../events';
import { distance } from '../geometry';
import { ATTACKS } from './attacks';
import { fittingOf, rangeOf } from './fittings';
import { raidersWithin, within } from './raiders';
import type { Raider, Siege, Tower } from './state';

/** The lowest is shot first. */
const RANKS: Record<Targeting, (raider: Raider, tower: Tower) => number> = {
  first: ({ remaining }) => remaining,
  last: ({ remaining }) => -remaining,
  strongest: ({ health }) => -health,
  nearest: distance,
};

/** Towers shoot over walls. */
export function fireTowers(siege: Siege): void {
  for (const tower of siege.towers) {
    if (tower.doused > 0) tower.doused--;
    else if (--tower.reload <= 0) fire(siege, tower);
  }
}

function fire(siege: Siege, tower: Tower): void {
  const range = rangeOf(siege, tower);
  const rank = RANKS[tower.targeting];
  const ranked = raidersWithin(siege, tower, range).sort((a, b) => rank(a, tower) - rank(b, tower));
  const [first] = ranked;
  if (!first) {
    tower.reload = SHOTS.lookAgain;
    return;
  }
  const { def, damageFactor, rateFactor } = fittingOf(siege, tower);
  // What is left of a tick carries over, so that every level's interval is kept exactly.
  tower.reload += (def.interval * TICKS_PER_SECOND) / (rateFactor * batteryFactor(siege, tower));
  tower.fired = true;
  const targets = ATTACKS[def.attack]({ siege, tower, def, damage: def.damage * damageFactor, first, ranked });
  siege.news.push({
    type: 'towerFired',
    at: spot(tower),
    tower: tower.id,
    kind: tower.kind,
    range,
    targets: targets.map(spot),
  });
}

function batteryFactor({ players }: Siege, tower: Tower): number {
  const { radius, rate } = SIEGE_SUPPLIES.battery;
  return players.some((player) => player.effects.battery > 0 && within(player, tower, radius)) ? rate : 1;
}
