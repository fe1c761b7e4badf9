import {
  BOSS_KINDS,
  type BossKind,
  type RaiderKind,
  type SiegeStageId,
  type TroopKind,
} from '../../content/siege/names';
import { TIERS, WAVES } from '../../content/siege/rules';
import { SIEGE_STAGES } from '../../content/siege/stages';
import { cycle } from '../lists';
import { createRandom, pick } from '../random';

/** What a wave is made of follows from these alone, so nothing that a player does can change it. */
export interface Campaign {
  stageId: SiegeStageId;
  setup: { seed: string };
}

export function lastAuthoredBoss(stageId: SiegeStageId): number {
  return Math.max(...Object.keys(SIEGE_STAGES[stageId].bosses).map(Number));
}

/** The bosses after the stage's last written one, for ever, in ever shorter gaps. */
export function* laterBosses({ stageId, setup }: Campaign): Generator<{ wave: number; boss: BossKind }, never> {
  const random = createRandom(`bosses ${setup.seed}`);
  let wave = lastAuthoredBoss(stageId);
  for (let n = 1; ; n++) {
    wave += Math.max(WAVES.bossGap.least, Math.floor(WAVES.bossGap.first / Math.sqrt(n)));
    yield { wave, boss: pick(random, BOSS_KINDS) };
  }
}

export function bossOf(campaign: Campaign, wave: number): BossKind | undefined {
  if (wave <= lastAuthoredBoss(campaign.stageId)) return SIEGE_STAGES[campaign.stageId].bosses[wave];
  for (const later of laterBosses(campaign))
    if (later.wave >= wave) return later.wave === wave ? later.boss : undefined;
}

/** How many of each kind a wave has, its boss last. */
export function musterOf(campaign: Campaign, wave: number): [kind: RaiderKind, count: number][] {
  const { waves } = SIEGE_STAGES[campaign.stageId];
  const repeated = waves.slice(WAVES.repeatFrom - 1);
  const beyond = wave - 1 - waves.length;
  const swell =
    beyond < 0 ? 1 : Math.min(WAVES.mostSwell, 1 + WAVES.swell * (1 + Math.floor(beyond / repeated.length)));
  const troops = Object.entries(waves[wave - 1] ?? cycle(repeated, beyond)) as [TroopKind, number][];
  const muster = troops.map(([kind, count]): [RaiderKind, number] => [kind, Math.round(count * swell)]);
  const boss = bossOf(campaign, wave);
  return boss ? [...muster, [boss, 1]] : muster;
}

/** A wave in the order of its going, each kind spread evenly through it. A boss is so in the middle of its escort. */
export function marchingOrder(campaign: Campaign, wave: number): RaiderKind[] {
  return musterOf(campaign, wave)
    .flatMap(([kind, count]) => Array.from({ length: count }, (_, index) => ({ kind, place: (index + 0.5) / count })))
    .sort((a, b) => a.place - b.place)
    .map(({ kind }) => kind);
}

/** The factor on a wave's hit points. A stage's toughness comes in over the waves of Gold. */
export function healthFactor(stageId: SiegeStageId, wave: number): number {
  const toughness = 1 + (SIEGE_STAGES[stageId].toughness - 1) * Math.min(1, (wave - 1) / TIERS.gold.waves);
  const next = WAVES.health.findIndex(([mark]) => mark > wave);
  const [from, least] = cycle(WAVES.health, next < 0 ? -1 : next - 1);
  const [to, most] = cycle(WAVES.health, next);
  const beyond = wave / from;
  return (
    toughness * (next < 0 ? least * beyond * beyond * beyond : least + ((most - least) * (wave - from)) / (to - from))
  );
}
