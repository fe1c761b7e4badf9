import { Color } from 'three';
import { LAMP_COLOUR, SEAT_COLOURS } from '../../content/colours';
import { SUPPLY_COLOURS } from '../../content/supplies';
import type { GameEvent } from '../../sim/events';
import { ahead } from '../../sim/geometry';
import { cycle } from '../../sim/lists';
import { isWeaponEvent } from '../../sim/weapons/events';
import { BRICK_TONES } from '../field/brickwork';
import type { Tanks } from '../field/tanks';
import { LAMP_HEIGHT } from '../models/lighthouse';
import { above, type Bursts, FIRE, SPARK } from './bursts';

const BRICK_DUST = new Color('#c79470');
const GUN_SMOKE = new Color('#cfc8bb');
const STEEL = new Color('#55606f');
const LAMP = new Color(LAMP_COLOUR);
const SHELL_HEIGHT = 0.65;

/** Shows an event, and returns how hard it kicks a camera that is right beside it, from 0 to 1. */
export function react(event: GameEvent, bursts: Bursts, tanks: Tanks): number {
  if (isWeaponEvent(event)) return 0;
  const at = above(event.at, SHELL_HEIGHT);
  switch (event.type) {
    case 'fired': {
      const muzzle = tanks.muzzleOf(event.hull);
      if (!muzzle) return 0;
      const mouth = above(ahead(event.at, event.facing, muzzle.reach + 0.12), muzzle.height);
      bursts.puffs(mouth, 2, 0.55, GUN_SMOKE, 0.5, 0.35);
      bursts.flash(mouth, 0.75, event.seat === null ? FIRE : SPARK);
      return event.seat === null ? 0 : 0.1;
    }
    case 'wallBroken':
      for (const [index, cell] of event.cells.entries()) {
        bursts.rubble(above(cell, 0.5), 2, 3, event.material === 'brick' ? cycle(BRICK_TONES, index) : STEEL);
        if (index < 8) bursts.puffs(above(cell, 0.4), 1, 1, BRICK_DUST, 0.7, 0.45);
      }
      bursts.flash(at, 0.55);
      return 0.08;
    case 'ricochet':
    case 'armourHit':
      bursts.flash(at, 0.6);
      bursts.sparks(at, 10, 6);
      return event.type === 'armourHit' ? 0.25 : 0;
    case 'enemyArrived':
      bursts.ripple(event.at, 3.4, FIRE);
      bursts.puffs(at, 4, 1.2, GUN_SMOKE, 0.6, 0.35);
      return 0;
    case 'enemyDestroyed':
      bursts.explosion(event.at, event.kind === 'anvil' ? 1.3 : 1);
      return 0.5;
    case 'playerDestroyed':
      bursts.explosion(event.at, 1.4);
      return 1;
    case 'drumBurst':
      bursts.explosion(event.at, 1.5);
      return 0.8;
    case 'beaconHit':
      bursts.explosion(event.at, event.lamps > 0 ? 0.8 : 1.8);
      bursts.sparks(above(event.at, LAMP_HEIGHT), 30, 6, LAMP);
      return 1;
    case 'playerReturned':
      bursts.ripple(event.at, 5, new Color(cycle(SEAT_COLOURS, event.seat)));
      return 0;
    case 'supplyDropped':
    case 'supplyTaken': {
      const colour = new Color(SUPPLY_COLOURS[event.kind]);
      bursts.ripple(event.at, 5, colour);
      bursts.sparks(at, 18, 6, colour);
      bursts.flash(at, 1.1, colour);
      return 0;
    }
    case 'won':
      bursts.ripple(event.at, 30, LAMP);
      bursts.sparks(above(event.at, LAMP_HEIGHT), 60, 12, LAMP);
      return 0;
    case 'opened':
    case 'skidded':
    case 'drumLit':
    case 'extraLife':
    case 'lost':
      return 0;
  }
}
