import { HULL, SHELL_HALF_WIDTH } from '../../content/rules';
import { RAIDERS } from '../../content/siege/raiders';
import { GUNNERY } from '../../content/siege/rules';
import { stopsShells } from '../../content/terrain';
import type { Direction } from '../command';
import { isHidden } from '../cover';
import { spot } from '../events';
import { sweep } from '../field';
import { directionOf, overlap } from '../geometry';
import type { Player } from '../state';
import { isRaiding } from './raiders';
import type { Raider, Siege } from './state';
import { crewOf, gunDamage, hurtTank } from './tanks';

/** Raiders ram a tank in their way, and shoot at one in a clear line, all without slowing. */
export function harryTanks(siege: Siege): void {
  if (siege.effects.bell > 0) return;
  for (const tank of siege.players) {
    for (const raider of siege.raiders) {
      if (tank.status !== 'active') break;
      if (!overlap(raider, tank, GUNNERY.range + 1) || !isRaiding(raider)) continue;
      if (overlap(raider, tank, RAIDERS[raider.kind].radius + HULL.halfWidth)) ram(siege, raider, tank);
      else if (raider.reload === 0 && RAIDERS[raider.kind].gun > 0) shoot(siege, raider, tank);
    }
  }
}

function ram(siege: Siege, raider: Raider, tank: Player): void {
  const crew = crewOf(siege, tank);
  if (crew.ramGrace > 0) return;
  crew.ramGrace = GUNNERY.ramGrace;
  crew.shove = spot(raider.heading);
  siege.news.push({ type: 'rammed', at: spot(tank) });
  hurtTank(siege, tank, gunDamage(siege, GUNNERY.ram));
}

function shoot(siege: Siege, raider: Raider, tank: Player): void {
  const facing = lineTo(siege, raider, tank);
  if (!facing || isHidden(siege.field, tank)) return;
  const { id, x, y, kind } = raider;
  const shell = {
    id: siege.nextId++,
    owner: id,
    seat: null,
    x,
    y,
    facing,
    speed: GUNNERY.shellSpeed,
    heavy: false,
    flown: 0,
  };
  siege.shells.push({ ...shell, strength: RAIDERS[kind].gun });
  raider.reload = GUNNERY.reload;
  siege.news.push({ type: 'raiderFired', at: spot(raider), raider: id, towards: spot(tank) });
}

function lineTo({ field }: Siege, raider: Raider, tank: Player): Direction | null {
  const [east, south] = [tank.x - raider.x, tank.y - raider.y];
  const gap = Math.max(Math.abs(east), Math.abs(south));
  if (gap > GUNNERY.range || Math.min(Math.abs(east), Math.abs(south)) > HULL.halfWidth) return null;
  const facing = gap === Math.abs(east) ? directionOf('x', east) : directionOf('y', south);
  return sweep(field, raider, SHELL_HALF_WIDTH, facing, gap - HULL.halfWidth, stopsShells) === Infinity ? facing : null;
}
