import { RAIDERS } from '../../content/siege/raiders';
import { MARCH } from '../../content/siege/rules';
import type { Point } from '../../content/stage';
import type { Direction } from '../command';
import { spot } from '../events';
import { insideField } from '../field';
import { ahead } from '../geometry';
import type { Front } from '../weapons/front';
import { tankDef } from './commander';
import { batter, wound } from './harm';
import { gaitOf } from './march';
import { plotAt } from './plots';
import { feels, has } from './raiders';
import type { Raider, Siege } from './state';
import { hasWay, waysOf } from './ways';

// Only a memo, as it is asked for in every tick: a front holds nothing but its game.
const fronts = new WeakMap<Siege, Front<Raider>>();

export function siegeFront(siege: Siege): Front<Raider> {
  if (!fronts.has(siege)) fronts.set(siege, createFront(siege));
  return fronts.get(siege) as Front<Raider>;
}

/** A weapon grows with the tank's gun: with the commander's level, and with Heavy Shot. */
function createFront(siege: Siege): Front<Raider> {
  return {
    game: siege,
    foes: () => siege.raiders.filter(({ health }) => health > 0),
    radius: ({ kind }) => RAIDERS[kind].radius,
    isBoss: (raider) => has(raider, 'boss'),
    gives: (raider) => (raider.charging > 0 ? 0 : feels(raider)),
    hurt: (raider, power, seat) => void batter(siege, raider, power * tankDef(siege).damage, seat),
    gnaw: (raider, power, seat) => wound(siege, raider, power * tankDef(siege).damage, seat),
    shove: (raider, direction, tiles) => shove(siege, raider, direction, tiles),
    spares: (cell) => siege.towers.some((tower) => plotAt(tower) === plotAt(cell)),
  };
}

/** Only over open plots that have a way to the beacon, and never into it. The raider sets off again from where it stops. */
function shove(siege: Siege, raider: Raider, direction: Direction, tiles: number): void {
  const ways = waysOf(siege, gaitOf(raider));
  const open = (point: Point): boolean => {
    const plot = plotAt(point);
    return insideField(point) && ways.costs[plot] === MARCH.plotCost && hasWay(ways, plot) && ways.next[plot] !== plot;
  };
  const to = ahead(raider, direction, tiles);
  if (!open(to) || !open(ahead(to, direction, RAIDERS[raider.kind].radius))) return;
  Object.assign(raider, to, { from: plotAt(to), to: plotAt(to), goal: spot(to) });
}
