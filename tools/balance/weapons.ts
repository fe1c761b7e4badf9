import { SIEGE_BOTS } from '../../src/bots/siege';
import { SIEGE_STAGE_IDS, type SiegeStageId } from '../../src/content/siege/names';
import { FIRST_WEAPON, WEAPON_IDS, type WeaponId } from '../../src/content/weapons/names';
import { DRILLS, type Drill, leak } from './drills';
import { mean, type Run, run, wins } from './runs';
import { heading, row, type Target } from './table';

/** The share of a drill's best result that counts as near it. */
const NEAR = 0.85;
/** The most seeds for a drill, and for whole runs, as there are twelve weapons. */
const DRILL_SEEDS = 3;
const RUN_SEEDS = 2;

const percent = (share: number): string =>
  share >= NEAR ? `**${Math.round(100 * share)}**` : `${Math.round(100 * share)}`;
const shortName = (weapon: WeaponId): string => weapon.replace('_9000', '').split('_').at(-1) as string;

/** For each weapon, the hit points that it keeps from the beacon, as a share of the best one's. */
function scores(drill: Drill, seeds: readonly number[]): number[] {
  const through = (weapon: WeaponId, uses: boolean): number =>
    mean(seeds.map((seed) => leak(drill, weapon, uses, seed)));
  const unarmed = through(FIRST_WEAPON, false);
  const stopped = WEAPON_IDS.map((weapon) => unarmed - through(weapon, true));
  const shares = stopped.map((own) => own / Math.max(...stopped));
  row([drill.name, ...shares.map(percent)]);
  return shares;
}

/** Plays whole runs with a weapon, prints its row, and returns those without towers. */
function campaign(weapon: WeaponId, seeds: readonly number[]): Run[] {
  const { skilled } = SIEGE_BOTS;
  const everywhere = (play: (stage: SiegeStageId, seed: number) => Run): Run[] =>
    SIEGE_STAGE_IDS.flatMap((stage) => seeds.map((seed) => play(stage, seed)));
  const gold = everywhere((stage, seed) => run(stage, 'gold', skilled, seed, weapon));
  const alone = everywhere((stage, seed) => run(stage, 'bronze', { ...skilled, towers: [] }, seed, weapon));
  row([
    weapon,
    `${wins(gold)}/${gold.length}`,
    mean(gold.flatMap(({ tankWorth }) => tankWorth)).toFixed(1),
    `${wins(alone)}/${alone.length}, ${Math.max(...alone.map(({ wave }) => wave))}`,
  ]);
  return alone;
}

export function balanceWeapons(seeds: readonly number[]): Target[] {
  console.log("Each cell is the hit points that a weapon keeps from the beacon, in percent of the drill's best.\n");
  heading(['Drill', ...WEAPON_IDS.map(shortName)]);
  const drills = DRILLS.map((drill) => scores(drill, seeds.slice(0, DRILL_SEEDS)));
  const nearBest = WEAPON_IDS.map((_, index) => drills.filter((shares) => (shares[index] ?? 0) >= NEAR).length);
  console.log();
  heading(['Weapon', 'Gold won', 'Tank, in good towers', 'Bronze won with no towers, best wave']);
  const alone = WEAPON_IDS.flatMap((weapon) => campaign(weapon, seeds.slice(0, RUN_SEEDS)));
  return [
    ['Every weapon is the best in some drill, or near it', nearBest.every((count) => count > 0)],
    ['No weapon is so in more than half of them', nearBest.every((count) => count <= DRILLS.length / 2)],
    ['No weapon wins Bronze with no towers', wins(alone) === 0],
  ];
}
