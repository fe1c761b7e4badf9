import { TRAIT_RULES } from '../../content/siege/raiders';
import { seconds, TICKS_PER_SECOND } from '../../content/time';
import { spot } from '../events';
import { throughPlate, wound } from './harm';
import { feels, has, isRaiding, raidersWithin } from './raiders';
import type { Siege } from './state';

/** Ticks between the bites of a burn or a poison. Every duration is a whole number of them. */
const BITE = seconds(0.25);
const BITE_SECONDS = BITE / TICKS_PER_SECOND;

export function sufferAilments(siege: Siege): void {
  const bites = siege.tick % BITE === 0;
  for (const raider of siege.raiders) {
    const { slow, burn, poison } = raider;
    if (slow.ticks > 0) slow.ticks--;
    if (burn.ticks > 0) {
      burn.ticks--;
      if (bites) wound(siege, raider, throughPlate(raider, burn.strength * BITE_SECONDS), burn.by);
    }
    if (poison.ticks > 0) {
      poison.ticks--;
      if (bites) wound(siege, raider, poison.strength * BITE_SECONDS, poison.by);
    }
  }
}

/** Tinkers mend all round them but each other, and what is burning. */
export function repairRaiders(siege: Siege): void {
  if (siege.effects.bell > 0) return;
  const { radius, share, interval } = TRAIT_RULES.repair;
  for (const tinker of siege.raiders) {
    if (!isRaiding(tinker) || !has(tinker, 'repairs') || --tinker.rest > 0) continue;
    tinker.rest = interval;
    const damaged = raidersWithin(siege, tinker, radius).filter(
      (raider) => raider.health < raider.fullHealth && raider.burn.ticks === 0 && !has(raider, 'repairs'),
    );
    for (const raider of damaged) {
      raider.health = Math.min(raider.fullHealth, raider.health + raider.fullHealth * share * feels(raider));
    }
    if (damaged.length > 0) siege.news.push({ type: 'repaired', at: spot(tinker), radius });
  }
}
