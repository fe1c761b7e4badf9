import { FREEZE, type HazardName, PRESSES, SANDSTORM } from '../../../content/siege/hazards';
import type { BossKind } from '../../../content/siege/names';
import { ABILITIES, BOSS_RULES, TRAIT_RULES, type Trait } from '../../../content/siege/raiders';
import { TICKS_PER_SECOND } from '../../../content/time';
import { decimal, percent } from './figures';
import { say } from './say';

export const secondsOf = (ticks: number): string => decimal(ticks / TICKS_PER_SECOND);

/** Each of these quotes the figures that the rules use. */
export function aboutTrait(trait: Trait): string {
  const { plate, shield, repair, brood, bossFeels } = TRAIT_RULES;
  return say(`trait.${trait}.about`, {
    plate: percent(plate),
    shield,
    repair: percent(repair.share),
    seconds: secondsOf(repair.interval),
    brood,
    feels: percent(bossFeels),
  });
}

export function aboutBoss(kind: BossKind): string {
  const { radius, lasts } = ABILITIES[kind];
  return say(`raider.${kind}.about`, { ...BOSS_RULES, tiles: decimal(radius), seconds: secondsOf(lasts) });
}

export function aboutHazard(hazard: HazardName): string {
  return say(`hazard.${hazard}.about`, {
    loss: percent(SANDSTORM.rangeLoss),
    frozen: secondsOf(FREEZE.frozen),
    period: secondsOf(PRESSES.period),
    crush: percent(PRESSES.crush),
    tank: percent(PRESSES.crushTank),
  });
}
