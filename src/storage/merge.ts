import type { CustomStage } from '../content/custom-stage';
import { CARD_IDS, CARDS } from '../content/siege/cards';
import { SIEGE_STAGE_IDS, TIER_NAMES } from '../content/siege/names';
import { TIERS } from '../content/siege/rules';
import { SIEGE_STAGES } from '../content/siege/stages';
import { WEAPON_IDS } from '../content/weapons/names';
import { WEAPONS } from '../content/weapons/weapons';
import { ownsCard, ownsStage, ownsWeapon, type Progress, recordOf } from '../sim/siege/progress';
import { freeName } from './free-name';
import { NEW_PROFILE, type Profile, type Settings } from './profile';

const alike = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);
const union = <Item>(ours: readonly Item[], theirs: readonly Item[]): Item[] => [...new Set([...ours, ...theirs])];
const sum = (figures: number[]): number => figures.reduce((total, figure) => total + figure, 0);

/** A choice that was made here stands. One that never was is taken from the other profile. */
function chosen<Value>(ours: Value, theirs: Value, untouched: Value): Value {
  return alike(ours, untouched) ? theirs : ours;
}

/** The greater figure under each name. Ours come last, as the newest do in a ledger. */
function greatest<Figures extends Record<string, number>>(ours: Figures, theirs: Figures): Figures {
  const figures = new Map(Object.entries(theirs));
  for (const [name, figure] of Object.entries(ours)) {
    const greater = Math.max(figure, figures.get(name) ?? 0);
    figures.delete(name);
    figures.set(name, greater);
  }
  return Object.fromEntries(figures) as Figures;
}

function spent(progress: Progress): number {
  return sum([
    ...SIEGE_STAGE_IDS.filter((id) => ownsStage(progress, id)).map((id) => SIEGE_STAGES[id].price),
    ...CARD_IDS.filter((id) => ownsCard(progress, id)).map((id) => CARDS[id].gold),
    ...WEAPON_IDS.filter((id) => ownsWeapon(progress, id)).map((id) => WEAPONS[id].gold),
  ]);
}

function prizes(progress: Progress): number {
  const won = SIEGE_STAGE_IDS.flatMap((id) => TIER_NAMES.slice(0, recordOf(progress, id).medals));
  return sum(won.map((tier) => TIERS[tier].prize));
}

/**
 * What the richer side would hold, had it won the other's medals and made its purchases too. The greater purse alone
 * would hand back gold that was spent since the export, and a sum would pay twice for the waves that both remember.
 */
function goldOf(merged: Progress, sides: Progress[]): number {
  const purses = sides
    .filter((side) => side.gold + spent(side) > 0)
    .map((side) => side.gold + (prizes(merged) - prizes(side) - (spent(merged) - spent(side))));
  return Math.min(Math.max(0, ...purses), Number.MAX_SAFE_INTEGER);
}

function mergeSiege(ours: Profile['siege'], theirs: Profile['siege']): Profile['siege'] {
  const recorded = SIEGE_STAGE_IDS.filter((id) => id in ours.stages || id in theirs.stages);
  const merged = {
    gold: 0,
    stages: Object.fromEntries(
      recorded.map((id) => [id, greatest({ ...recordOf(ours, id) }, { ...recordOf(theirs, id) })]),
    ),
    cards: union(ours.cards, theirs.cards),
    weapons: union(ours.weapons, theirs.weapons),
    carried: chosen(ours.carried, theirs.carried, NEW_PROFILE.siege.carried),
    taught: ours.taught || theirs.taught,
    paid: greatest(ours.paid, theirs.paid),
  };
  return { ...merged, gold: goldOf(merged, [ours, theirs]) };
}

/** All of a stage but its name. */
function designOf({ biome, wave, gates, starts, rows }: CustomStage): string {
  return JSON.stringify([biome, wave, [...gates, ...starts].map(({ x, y }) => [x, y]), rows]);
}

/** A stage that we have under any name is passed over, and another whose name is taken gets a number. */
function mergeStages(ours: CustomStage[], theirs: CustomStage[]): CustomStage[] {
  const designs = new Set(ours.map(designOf));
  const fresh = theirs.filter((stage) => !designs.has(designOf(stage)));
  const merged = [...ours, ...fresh];
  for (const [index, stage] of fresh.entries()) {
    if (ours.some(({ name }) => name === stage.name))
      merged[ours.length + index] = { ...stage, name: freeName(stage.name, merged) };
  }
  return merged;
}

/** The keys are one setting: a mixture of two layouts could give a key two uses. */
function mergeSettings(ours: Settings, theirs: Settings): Settings {
  const { keys: defaults, ...untouched } = NEW_PROFILE.settings;
  const names = Object.keys(untouched) as (keyof typeof untouched)[];
  const rebound = Object.entries(ours.keys).some(
    ([action, code]) => code !== defaults[action as keyof typeof defaults],
  );
  return {
    ...ours,
    ...Object.fromEntries(names.map((name) => [name, chosen(ours[name], theirs[name], untouched[name])])),
    keys: rebound ? ours.keys : theirs.keys,
  };
}

/** The best of two profiles. Merging either in again changes nothing. It may hold more stages than can be stored. */
export function mergeProfiles(ours: Profile, theirs: Profile): Profile {
  return {
    version: ours.version,
    best: greatest(ours.best, theirs.best),
    cleared: {
      classic: union(ours.cleared.classic, theirs.cleared.classic).sort((one, other) => one - other),
      endless: Math.max(ours.cleared.endless, theirs.cleared.endless),
    },
    siege: mergeSiege(ours.siege, theirs.siege),
    stages: mergeStages(ours.stages, theirs.stages),
    settings: mergeSettings(ours.settings, theirs.settings),
  };
}
