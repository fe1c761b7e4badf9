import { SIEGE_BOTS, type SiegeBot, seatSiegeBots } from '../../src/bots/siege';
import { CARD_IDS } from '../../src/content/siege/cards';
import { SIEGE_STAGE_IDS, type SiegeStageId, type TierName, type TowerKind } from '../../src/content/siege/names';
import { TIERS } from '../../src/content/siege/rules';
import { FIRST_WEAPON, type WeaponId } from '../../src/content/weapons/names';
import { DEFAULT_SETUP } from '../../src/sim/setup';
import { createSiege } from '../../src/sim/siege/create';
import type { Tower } from '../../src/sim/siege/state';
import { stepSiege } from '../../src/sim/siege/step';
import { isOver } from '../../src/sim/step';

export interface Run {
  /** It earned the tier's medal, where even an endless run is stopped. */
  won: boolean;
  /** The wave that it ended in. */
  wave: number;
  kinds: TowerKind[];
  /** For each ten waves: the tank's damage, in good towers. */
  tankWorth: number[];
}

/** A good tower's damage is the mean of this many of the best. */
const GOOD_TOWERS = 5;
const BAND = 10;

/** A newcomer has no cards but the free ones. Every other bot has all. */
export function run(
  stage: SiegeStageId,
  tier: TierName,
  bot: SiegeBot,
  seed: number,
  weapon: WeaponId = FIRST_WEAPON,
): Run {
  const unlocked = bot === SIEGE_BOTS.plain ? [] : CARD_IDS;
  const siege = createSiege({
    ...DEFAULT_SETUP,
    mode: 'siege',
    stage: SIEGE_STAGE_IDS.indexOf(stage) + 1,
    seed: String(seed),
    tier,
    unlocked,
    weapons: [weapon],
  });
  const commands = seatSiegeBots(siege, bot);
  const tankWorth: number[] = [];
  const before = new Map<object, number>();
  const since = (dealer: Pick<Tower, 'dealt'>): number => {
    const dealt = dealer.dealt - (before.get(dealer) ?? 0);
    before.set(dealer, dealer.dealt);
    return dealt;
  };
  const won = (): boolean => siege.cleared >= TIERS[tier].waves;
  while (!isOver(siege) && !won()) {
    stepSiege(siege, commands());
    if (siege.cleared < BAND * (tankWorth.length + 1)) continue;
    const good = siege.towers
      .map(since)
      .sort((a, b) => b - a)
      .slice(0, GOOD_TOWERS);
    tankWorth.push(mean(siege.crews.map(since)) / mean(good));
  }
  return { won: won(), wave: siege.wave, kinds: siege.towers.map(({ kind }) => kind), tankWorth };
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function wins(runs: readonly Run[]): number {
  return runs.filter(({ won }) => won).length;
}
