import { RAIDERS, TRAIT_RULES } from '../../content/siege/raiders';
import { SIEGE_SUPPLIES, WAVES } from '../../content/siege/rules';
import { seconds } from '../../content/time';
import { spot } from '../events';
import { passOnInfection } from '../weapons/hacks';
import { gainExperience } from './commander';
import { curveAt } from './curve';
import { has, releaseMites } from './raiders';
import type { Ailment, Raider, Siege } from './state';
import type { TowerDef } from './tower-def';

/** The id of whoever earns damage: a tower's, or a seat, which is its tank's id. */
export type Dealer = number;
export const NOBODY: Dealer = -1;

/** A tower's hit, with all its effects. A shield soaks up the damage, but not what lingers. */
export function hit(siege: Siege, raider: Raider, damage: number, def: TowerDef, by: Dealer): void {
  if (raider.health <= 0) return;
  afflict(raider.slow, def.slowPower, def.slowDuration, by);
  afflict(raider.burn, def.burnDps, def.burnDuration, by);
  afflict(raider.poison, def.poisonDps, def.poisonDuration, by);
  // Poison weakens a raider for others' hits, not for more of the same.
  if (def.poisonWeakness) raider.weakness = 0;
  const landed = batter(siege, raider, def.element === 'steel' ? damage : throughPlate(raider, damage), by);
  raider.weakness = def.poisonWeakness ?? raider.weakness;
  if (!landed) return;
  if (raider.health > 0 && raider.health < (def.executeThreshold ?? 0) * raider.fullHealth && !has(raider, 'boss')) {
    siege.news.push({ type: 'executed', at: spot(raider) });
    wound(siege, raider, raider.health, by);
  }
}

export function throughPlate(raider: Raider, damage: number): number {
  return has(raider, 'plated') ? damage * TRAIT_RULES.plate : damage;
}

/** A blow from a tower or a tank. Says whether it got past the shield. What poison adds to it, the poisoner earns. */
export function batter(siege: Siege, raider: Raider, damage: number, by: Dealer): boolean {
  if (raider.health <= 0) return false;
  if (raider.shield > 0) {
    siege.news.push({ type: 'shieldHit', at: spot(raider), raider: raider.id, left: --raider.shield });
    return false;
  }
  wound(siege, raider, damage, by);
  if (raider.poison.ticks > 0) wound(siege, raider, damage * raider.weakness, raider.poison.by);
  return true;
}

/** Takes hit points that nothing can stop any more. Nobody earns more than there was to take. */
export function wound(siege: Siege, raider: Raider, damage: number, by: Dealer): void {
  if (raider.health <= 0) return;
  const dealt = Math.min(damage, raider.health);
  raider.health -= dealt;
  const crew = siege.crews[by];
  const tower = crew ? undefined : siege.towers.find(({ id }) => id === by);
  if (crew) crew.dealt += dealt;
  if (tower) {
    tower.dealt += dealt;
    siege.dealt[tower.kind] = (siege.dealt[tower.kind] ?? 0) + dealt;
    if (raider.health === 0) tower.kills++;
  }
  if (raider.health === 0) destroy(siege, raider);
}

/** An ailment is renewed, and never stacked. */
function afflict(ailment: Ailment, strength: number | undefined, duration: number | undefined, by: Dealer): void {
  if (!strength || !duration) return;
  ailment.ticks = seconds(duration);
  ailment.strength = strength;
  ailment.by = by;
}

function destroy(siege: Siege, raider: Raider): void {
  const worth = raider.earns ? RAIDERS[raider.kind].worth : 0;
  const magnet = siege.players.some(({ effects }) => effects.magnet > 0) ? SIEGE_SUPPLIES.magnet : 1;
  const scrap = Math.round(worth * curveAt(WAVES.bounty, raider.wave)) * magnet;
  siege.kills++;
  siege.scrap += scrap;
  siege.score += scrap;
  siege.nextSupply -= worth;
  gainExperience(siege, worth);
  siege.news.push({ type: 'raiderDestroyed', at: spot(raider), kind: raider.kind, scrap });
  if (has(raider, 'splits')) releaseMites(siege, raider, TRAIT_RULES.brood, true);
  // After the mites, which catch it.
  passOnInfection(siege, raider, () => siege.raiders.filter(({ health }) => health > 0));
}
