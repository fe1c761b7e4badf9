import { HULL } from '../../content/rules';
import { SIEGE_SUPPLIES } from '../../content/siege/rules';
import { TOP_LEVEL } from '../../content/siege/towers';
import { EFFECT_TICKS, type PLAYER_EFFECTS, SUPPLY, type SupplyKind } from '../../content/supplies';
import { Terrain } from '../../content/terrain';
import { drawSupply } from '../arcade/drops';
import type { Command } from '../command';
import { spot } from '../events';
import { distance, overlap } from '../geometry';
import { remove } from '../lists';
import { pick } from '../random';
import type { Player, Supply } from '../state';
import { mendBeacon } from './beacon';
import { raise } from './building';
import { wound } from './harm';
import { PLOTS, plotAt, plotCentre, plotTerrain } from './plots';
import { feels } from './raiders';
import type { Siege } from './state';
import { crewOf } from './tanks';
import { hasWay, waysOf, waysOut } from './ways';

type Gift = (siege: Siege, tank: Player) => void;

const timed =
  (effect: (typeof PLAYER_EFFECTS)[number]): Gift =>
  (_, tank) => {
    tank.effects[effect] = EFFECT_TICKS[effect];
  };

const GIFTS: Record<SupplyKind, Gift> = {
  cog: (siege, tank) => {
    const [nearest] = siege.towers
      .filter(({ level }) => level < TOP_LEVEL)
      .sort((a, b) => distance(a, tank) - distance(b, tank));
    if (nearest) raise(siege, nearest, SIEGE_SUPPLIES.cog, 0);
  },
  umbrella: timed('umbrella'),
  bell: ({ effects }) => {
    effects.bell = EFFECT_TICKS.bell;
  },
  girder: ({ effects }) => {
    effects.girder = EFFECT_TICKS.girder;
  },
  lifebuoy: (siege) => mendBeacon(siege, SIEGE_SUPPLIES.lifebuoy),
  flare: (siege, { seat }) => {
    for (const raider of [...siege.raiders])
      wound(siege, raider, raider.fullHealth * SIEGE_SUPPLIES.flare * feels(raider), seat);
  },
  ammo: timed('ammo'),
  repair: (siege, tank) => {
    crewOf(siege, tank).armour = 1;
    for (const tower of siege.towers) tower.doused = 0;
  },
  magnet: timed('magnet'),
  battery: timed('battery'),
};

/** Kills earn supplies. One falls on open ground that is joined to a gate, as every tank is. */
export function dropSupplies(siege: Siege, commands: readonly Command[]): void {
  if (siege.nextSupply <= 0) {
    siege.nextSupply = SIEGE_SUPPLIES.every;
    if (siege.supplies.length + siege.owed < SIEGE_SUPPLIES.most) siege.owed++;
  }
  for (; siege.owed > 0; siege.owed--) {
    const kind = drawSupply(siege, commands);
    if (!kind) return;
    const taken = [...siege.supplies, ...siege.players, ...siege.stage.gates].map(plotAt);
    const ways = waysOut(siege, waysOf(siege, 'heavy').costs);
    const open = PLOTS.filter(
      (plot) => plotTerrain(siege.field, plot) === Terrain.ground && hasWay(ways, plot) && !taken.includes(plot),
    );
    if (open.length === 0) continue;
    const at = plotCentre(pick(siege.random, open));
    siege.supplies.push({ id: siege.nextId++, kind, ...at, life: SUPPLY.life });
    siege.events.push({ type: 'supplyDropped', at, kind });
  }
}

const reaches = (tank: Player, supply: Supply): boolean =>
  overlap(tank, supply, HULL.halfWidth + SUPPLY.halfWidth) ||
  (tank.effects.magnet > 0 && distance(tank, supply) <= SUPPLY.magnetRange);

export function collectSupplies(siege: Siege): void {
  if (siege.supplies.length === 0) return;
  for (const supply of [...siege.supplies]) {
    const taker = siege.players.find((tank) => tank.status === 'active' && reaches(tank, supply));
    if (taker || --supply.life === 0) remove(siege.supplies, supply);
    if (!taker) continue;
    taker.collected++;
    siege.events.push({ type: 'supplyTaken', at: spot(supply), kind: supply.kind, points: 0 });
    GIFTS[supply.kind](siege, taker);
  }
}
