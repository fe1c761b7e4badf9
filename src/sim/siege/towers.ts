import type { Targeting } from '../../content/siege/names';
import { SIEGE_SUPPLIES } from '../../content/siege/rules';
import { SHOTS } from '../../content/siege/towers';
import { TICKS_PER_SECOND } from '../../content/time';
import { spot } from '../events';
import { distance } from '../geometry';
import { ATTACKS } from './attacks';
import { fittingOf, rangeOf } from './fittings';
import { raidersWithin, within } from './raiders';
import type { Raider, Siege, Tower } from './state';

type Rank = (raider: Raider, tower: Tower) => number;

/** The lowest is shot first. */
const RANKS: Record<Targeting, Rank> = {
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
  const inRange = raidersWithin(siege, tower, range);
  const [first] = lowest(inRange, 1, rank, tower);
  if (!first) {
    tower.reload = SHOTS.lookAgain;
    return;
  }
  const { def, damageFactor, rateFactor } = fittingOf(siege, tower);
  // What is left of a tick carries over, so that every level's interval is kept exactly.
  tower.reload += (def.interval * TICKS_PER_SECOND) / (rateFactor * batteryFactor(siege, tower));
  tower.fired = true;
  const targets = ATTACKS[def.attack]({
    siege,
    tower,
    def,
    damage: def.damage * damageFactor,
    first,
    inRange,
    foremost: (count) => lowest(inRange, count, rank, tower),
  });
  siege.news.push({
    type: 'towerFired',
    at: spot(tower),
    tower: tower.id,
    kind: tower.kind,
    range,
    targets: targets.map(spot),
  });
}

/** The few lowest in rank, in order. Sorting a whole crowd for each shot would cost more than all the other rules. */
function lowest(raiders: readonly Raider[], count: number, rank: Rank, tower: Tower): Raider[] {
  const found: Raider[] = [];
  while (found.length < Math.min(count, raiders.length)) {
    let best: Raider | undefined;
    let least = Infinity;
    for (const raider of raiders) {
      const own = rank(raider, tower);
      if (own >= least || found.includes(raider)) continue;
      best = raider;
      least = own;
    }
    found.push(best as Raider);
  }
  return found;
}

function batteryFactor({ players }: Siege, tower: Tower): number {
  const { radius, rate } = SIEGE_SUPPLIES.battery;
  return players.some((player) => player.effects.battery > 0 && within(player, tower, radius)) ? rate : 1;
}
