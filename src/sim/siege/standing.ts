import { CARD_IDS, CARDS } from '../../content/siege/cards';
import { COMMANDER } from '../../content/siege/rules';
import { TOP_LEVEL } from '../../content/siege/towers';
import type { Setup } from '../setup';
import type { SiegeStanding, Standing } from '../standing';
import { mendBeacon } from './beacon';
import { build } from './building';
import { createSiege } from './create';
import { PLOTS, plotAt } from './plots';
import { siteFault } from './siting';
import type { Siege } from './state';
import { hasNextWave } from './waves';

export function standingOfSiege({ score, lives, cleared, health, scrap, commander, towers }: Siege): Standing {
  const { level, experience, picks, hand } = commander;
  return {
    score,
    lives,
    keepers: [],
    siege: {
      ...{ cleared, health, scrap, level, experience, picks },
      cards: CARD_IDS.flatMap((card) => Array<string>(hand[card] ?? 0).fill(card)),
      towers: towers.map((tower) => {
        const { kind, level, targeting, spent } = tower;
        return { kind, plot: plotAt(tower), level, targeting, spent };
      }),
    },
  };
}

/** The time to build before the first wave that wasn't cleared. What today's rules don't allow is paid back. */
export function restoreSiege(setup: Setup, { score, siege: kept }: Standing): Siege {
  const siege = createSiege(setup);
  if (!kept) return siege;
  siege.score = score;
  siege.wave = siege.cleared = kept.cleared;
  // A tier that has since been shortened still has its last wave to win.
  while (!hasNextWave(siege)) siege.cleared = --siege.wave;
  restoreCommander(siege, kept);
  const refund = restoreTowers(siege, kept);
  siege.scrap = kept.scrap + refund;
  mendBeacon(siege, kept.health - siege.health);
  siege.news.length = 0;
  return siege;
}

function restoreCommander({ commander }: Siege, { level, experience, picks, cards }: SiegeStanding): void {
  for (const card of CARD_IDS) {
    const copies = Math.min(CARDS[card].limit, cards.filter((held) => held === card).length);
    if (copies > 0) commander.hand[card] = copies;
    commander.picked += copies;
  }
  commander.level = Math.min(level, COMMANDER.topLevel);
  commander.experience = experience;
  commander.picks = picks + cards.length - commander.picked;
}

/** Returns the scrap that was spent on those that can't stand. */
function restoreTowers(siege: Siege, { towers }: SiegeStanding): number {
  let refund = 0;
  for (const { kind, plot, level, targeting, spent } of towers) {
    if (!PLOTS.includes(plot) || siteFault(siege, plot)) refund += spent;
    else Object.assign(build(siege, kind, plot), { level: Math.min(level, TOP_LEVEL), targeting, spent });
  }
  return refund;
}
