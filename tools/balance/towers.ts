import { SIEGE_BOTS, type SiegeBot } from '../../src/bots/siege';
import { SIEGE_STAGE_IDS, type TierName, TOWER_KINDS } from '../../src/content/siege/names';
import { GOLD_A_WAVE, TIERS } from '../../src/content/siege/rules';
import { SIEGE_STAGES } from '../../src/content/siege/stages';
import type { WeaponId } from '../../src/content/weapons/names';
import { mean, type Run, run, wins } from './runs';
import { heading, row, type Target } from './table';

const { idle, plain, skilled, veteran } = SIEGE_BOTS;
/** Whoever tries for a diamond has had the gold for a better weapon than the first. */
const LATE_WEAPON: WeaponId = 'supreme_compiler';

/** Plays a bot on every stage, prints its row, and returns its runs by stage. */
function trial(name: string, tier: TierName, bot: SiegeBot, seeds: readonly number[], weapon?: WeaponId): Run[][] {
  const byStage = SIEGE_STAGE_IDS.map((stage) => seeds.map((seed) => run(stage, tier, bot, seed, weapon)));
  row([
    name,
    tier,
    ...byStage.map((runs) => `${wins(runs)}/${seeds.length}, ${mean(runs.map(({ wave }) => wave)).toFixed(0)}`),
  ]);
  return byStage;
}

export function balanceTowers(seeds: readonly number[]): Target[] {
  console.log('Each cell is runs won, then the mean wave at the end.\n');
  heading(['Bot', 'Tier', ...SIEGE_STAGE_IDS]);
  const idling = trial('idle', 'bronze', idle, seeds).flat();
  const alone = trial('tank alone', 'bronze', { ...skilled, towers: [] }, seeds).flat();
  const [meadow = []] = trial('plain', 'bronze', plain, seeds);
  const best = trial('skilled', 'gold', skilled, seeds);
  const parked = trial('skilled, parked', 'gold', { ...skilled, fights: false }, seeds).flat();
  const longest = trial('veteran', 'endless', veteran, seeds, LATE_WEAPON);
  const singles = TOWER_KINDS.map((kind) => trial(`${kind} only`, 'gold', { ...skilled, towers: [kind] }, seeds));

  const fought = best.flat();
  const worth = [0, 1, 2, 3].map((band) => mean(fought.flatMap(({ tankWorth }) => tankWorth[band] ?? [])));
  const firstWin = TIERS.bronze.prize + TIERS.bronze.waves * GOLD_A_WAVE;
  return [
    ['An idle player loses by wave 6', idling.every(({ won, wave }) => !won && wave <= 6)],
    ["A tank with no towers can't win Bronze", wins(alone) === 0],
    ['A plain builder wins meadow Bronze 8 times in 10', wins(meadow) >= 0.8 * seeds.length],
    ['The skilled bot wins Gold on every stage, but not always', best.every(wins) && wins(fought) < fought.length],
    ['The veteran earns the diamond on every stage', longest.every(wins)],
    ['No single tower wins Gold everywhere', singles.every((byStage) => !byStage.every(wins))],
    [
      'Every tower is in a winning build',
      TOWER_KINDS.every((kind) => fought.some(({ won, kinds }) => won && kinds.includes(kind))),
    ],
    [
      `A fighting tank wins half as often again as a parked one: ${wins(fought)} to ${wins(parked)}`,
      wins(fought) >= 1.5 * wins(parked),
    ],
    [
      `The tank is worth 1.5 to 3 good towers in each ten waves: ${worth.map((towers) => towers.toFixed(1)).join(', ')}`,
      worth.every((towers) => towers >= 1.5 && towers <= 3),
    ],
    ['A first Bronze pays for any stage', Object.values(SIEGE_STAGES).every(({ price }) => price <= firstWin)],
  ];
}
