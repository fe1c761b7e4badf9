import { BEACON, GUNS, PLAYER } from '../../content/rules';
import type { Point, Stage } from '../../content/stage';
import { createField } from '../field';
import { createRandom } from '../random';
import { type Setup, tidySetup } from '../setup';
import { beaconOf, facingInward } from '../stages/places';
import type { Standing } from '../standing';
import type { Game, Player, Seat } from '../state';
import { createArsenal, createMount } from '../weapons/mount';
import { stageFor } from './campaigns';

/** The first stage of a run: three lives, no score, no upgrades. */
export function createGame(given: Setup, stage: Stage = stageFor(tidySetup(given))): Game {
  const setup = tidySetup(given);
  const players = stage.starts.slice(0, setup.players).map(createPlayer);
  return {
    setup,
    stage,
    phase: 'opening',
    tick: 0,
    random: createRandom(`play ${setup.stage} ${setup.seed}`),
    nextId: players.length,
    score: 0,
    lives: PLAYER.lives,
    field: createField(stage.rows),
    beacon: { ...beaconOf(stage), lamps: BEACON.lamps, grace: 0, alarm: 0, unbuilt: [] },
    players,
    enemies: [],
    shells: [],
    supplies: [],
    fuses: [],
    arrivals: [],
    announced: 0,
    nextArrival: 0,
    deck: [],
    owed: 0,
    effects: { bell: 0, girder: 0 },
    events: [],
    ...(setup.arsenal && { arsenal: createArsenal(players.map(() => null)) }),
  };
}

/** The stage after a won one. Seed, score, lives and the survivors' upgrades carry; nothing timed does. */
export function nextStage(won: Game): Game {
  return restoreGame({ ...won.setup, stage: won.setup.stage + 1 }, standingOf(won));
}

export function standingOf({ score, lives, players, arsenal }: Game): Standing {
  const keepers = players.map(({ seat, status, cogs, hits }) =>
    status === 'active'
      ? { out: false, cogs, hits, weapon: arsenal?.mounts[seat]?.weapon ?? null }
      : { out: status === 'out', cogs: 0, hits: 1, weapon: null },
  );
  return { score, lives, keepers };
}

export function restoreGame(setup: Setup, { score, lives, keepers }: Standing): Game {
  const game = { ...createGame(setup), score, lives };
  for (const player of game.players) {
    const keeper = keepers[player.seat];
    if (!keeper) continue;
    if (keeper.out) player.status = 'out';
    player.cogs = Math.min(keeper.cogs, GUNS.length - 1);
    player.hits = keeper.hits;
    if (keeper.weapon && game.arsenal) game.arsenal.mounts[player.seat] = createMount(keeper.weapon);
  }
  return game;
}

function createPlayer(start: Point, seat: Seat): Player {
  return {
    id: seat,
    seat,
    x: start.x,
    y: start.y,
    facing: facingInward(start),
    velocity: { x: 0, y: 0 },
    hits: 1,
    status: 'active',
    returnIn: 0,
    cogs: 0,
    reload: 0,
    stun: 0,
    effects: { umbrella: 0, ammo: 0, magnet: 0, battery: 0 },
    kills: { scrapper: 0, skitter: 0, lancer: 0, anvil: 0 },
    collected: 0,
  };
}
