import { BEACON } from '../../content/rules';
import { SIEGE_BEACON } from '../../content/siege/rules';
import { spot } from '../events';
import { bonusOf } from './commander';
import type { Siege } from './state';

export function fullHealth(siege: Siege): number {
  return SIEGE_BEACON.health + bonusOf(siege, 'storm-glass');
}

function setHealth(siege: Siege, health: number): void {
  siege.health = Math.max(0, Math.min(health, fullHealth(siege)));
  siege.beacon.lamps = Math.ceil((BEACON.lamps * siege.health) / fullHealth(siege));
}

/** A beacon that is out stays out. */
export function mendBeacon(siege: Siege, health: number): void {
  if (siege.health > 0) setHealth(siege, siege.health + health);
}

export function harmBeacon(siege: Siege, harm: number): void {
  const { beacon, effects, events } = siege;
  if (effects.girder > 0) {
    events.push({ type: 'ricochet', at: spot(beacon) });
    return;
  }
  setHealth(siege, siege.health - harm);
  beacon.alarm = BEACON.alarm;
  events.push({ type: 'beaconHit', at: spot(beacon), lamps: beacon.lamps });
}
