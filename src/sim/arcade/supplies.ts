import { GUNS, HULL, PLAYER, WAVE } from '../../content/rules';
import type { Point } from '../../content/stage';
import { EFFECT_TICKS, type PLAYER_EFFECTS, SUPPLY, type SupplyKind } from '../../content/supplies';
import { stopsShells } from '../../content/terrain';
import { spot } from '../events';
import { covers, type Field } from '../field';
import { distance, overlap } from '../geometry';
import { remove } from '../lists';
import type { Game, Player, Supply } from '../state';
import { fortifyBeacon } from './beacon';
import { hurtEnemy } from './damage';

import { addScore, gainLife } from './lives';

type Gift = (game: Game, player: Player) => void;

const timed =
  (effect: (typeof PLAYER_EFFECTS)[number]): Gift =>
  (_, player) => {
    player.effects[effect] = EFFECT_TICKS[effect];
  };

const GIFTS: Record<SupplyKind, Gift> = {
  cog: (_, player) => {
    player.cogs = Math.min(player.cogs + 1, GUNS.length - 1);
  },
  umbrella: timed('umbrella'),
  bell: (game) => {
    game.effects.bell = EFFECT_TICKS.bell;
  },
  girder: fortifyBeacon,
  lifebuoy: gainLife,
  flare: (game, player) => {
    for (const enemy of [...game.enemies]) hurtEnemy(game, enemy, enemy.hits, player.seat);
  },
  ammo: timed('ammo'),
  repair: (_, player) => {
    player.hits = Math.min(player.hits + SUPPLY.repair, PLAYER.maxHits);
  },
  magnet: timed('magnet'),
  battery: timed('battery'),
};

export function oweTimedSupply(game: Game): void {
  const drop = (game.tick - WAVE.opening) / SUPPLY.interval;
  if (Number.isInteger(drop) && drop >= 1 && drop <= SUPPLY.timedDrops) game.owed++;
}

export function collectSupplies(game: Game): void {
  if (game.supplies.length === 0) return;
  for (const supply of [...game.supplies]) {
    const taker = takerOf(game, supply);
    if (taker || --supply.life === 0) remove(game.supplies, supply);
    if (!taker) continue;
    taker.collected++;
    game.events.push({ type: 'supplyTaken', at: spot(supply), kind: supply.kind, points: SUPPLY.points });
    addScore(game, SUPPLY.points, supply);
    GIFTS[supply.kind](game, taker);
  }
}

function takerOf(game: Game, supply: Supply): Player | undefined {
  for (const player of game.players) if (player.status === 'active' && canTake(game, player, supply)) return player;
  return undefined;
}

function canTake(game: Game, player: Player, supply: Supply): boolean {
  if (overlap(player, supply, HULL.halfWidth + SUPPLY.halfWidth)) return true;
  return (
    player.effects.magnet > 0 && distance(player, supply) <= SUPPLY.magnetRange && inSight(game.field, player, supply)
  );
}

/** Tiles. Boxes of this half-width, this far apart, cover a line with no gap, even where two corners meet. */
const SIGHT_STEP = 0.1;

function inSight(field: Field, from: Point, to: Point): boolean {
  const length = distance(from, to);
  for (let gone = 0; gone < length; gone += SIGHT_STEP) {
    const point = { x: from.x + ((to.x - from.x) * gone) / length, y: from.y + ((to.y - from.y) * gone) / length };
    if (covers(field, point, SIGHT_STEP, stopsShells)) return false;
  }
  return true;
}
