import { HULL } from '../content/rules';
import { Terrain } from '../content/terrain';
import { seconds } from '../content/time';
import { campaignFront } from '../sim/arcade/front';
import { type Command, DIRECTIONS, type Direction, IDLE } from '../sim/command';
import { sweep } from '../sim/field';
import { ahead, distance, gapTo } from '../sim/geometry';
import { cycle } from '../sim/lists';
import { downhill, steer } from '../sim/routes';
import type { Game, Player, Seat } from '../sim/state';
import { type Armed, isArmed } from '../sim/weapons/state';
import { range, safeShot } from './aim';
import { plan } from './plan';
import { fleeBlast, parry, snapShot, threatTo } from './reflexes';
import { quarry } from './trigger';

const REPLAN = seconds(0.2);
/** Ticks of getting nowhere before the bot shuffles aside, and ticks that it does so for. */
const PATIENCE = seconds(2);
const SHUFFLE = seconds(0.1);
/** Tiles. */
const RING_BERTH = 7;

/** A bot that stays alive first, takes any clear shot second, and otherwise follows its plan. */
export function createSkilledBot(): (game: Game, seat: Seat) => Command {
  let route: Uint16Array | null = null;
  let anchor = { x: 0, y: 0, tick: 0 };
  let shuffles = 0;

  function travel(game: Game, player: Player): Command {
    if (!route || game.tick % REPLAN === 0) route = plan(game, player);
    const course = downhill(route, player, player.facing);
    if (!course || distance(anchor, player) > 0.6) anchor = { x: player.x, y: player.y, tick: game.tick };
    if (!course) return IDLE;

    // Stuck on a partner, or on a sliver of brick that shells miss from here.
    const stalled = game.tick - anchor.tick - PATIENCE;
    if (stalled > 0) {
      const firing = stalled > SHUFFLE;
      if (!firing) return { direction: cycle(DIRECTIONS, shuffles + player.seat), fire: false };
      anchor.tick = game.tick - PATIENCE / 2;
      shuffles++;
      return { direction: course, fire: digs(game, player, course) };
    }

    const direction = steer(player, course);
    if (threatTo(game, player, ahead(player, direction, 0.4)) && !threatTo(game, player)) return IDLE;
    return { direction, fire: direction === course && digs(game, player, direction) };
  }

  return (game, seat) => {
    const player = game.players[seat];
    if (player?.status !== 'active') return IDLE;
    const command = parry(game, player) ?? fleeBlast(game, player) ?? snapShot(game, player) ?? travel(game, player);
    return isArmed(game) ? { ...command, weapon: pulls(game, player, command.direction ?? player.facing) } : command;
  };
}

/** It uses its weapon on whatever it faces, but none that breaks brick while the beacon's ring is near or ahead. */
function pulls(game: Armed, player: Player, facing: Direction): boolean {
  const weapon = game.arsenal.mounts[player.seat]?.weapon;
  const wrecks = weapon === 'debug_hammer' || weapon === 'formatter_9000';
  if (wrecks && (distance(player, game.beacon) < RING_BERTH || gapTo(player, facing, game.beacon, 3) < Infinity))
    return false;
  return quarry(campaignFront(game), player, facing) > 0;
}

function digs(game: Game, player: Player, direction: Direction): boolean {
  const brick = sweep(game.field, player, HULL.halfWidth, direction, 0.6, (terrain) => terrain === Terrain.brick);
  return brick < Infinity && safeShot(game, player, direction, range(game, player, direction));
}
