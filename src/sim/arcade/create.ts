import { BEACON, PLAYER } from '../../content/rules';
import type { Point, Stage } from '../../content/stage';
import { createField } from '../field';
import { createRandom } from '../random';
import type { Setup } from '../setup';
import { beaconOf, facingInward } from '../stages/places';
import type { Game, Player, Seat } from '../state';
import { createArsenal, createMount } from '../weapons/mount';
import { stageFor } from './campaigns';

/** The first stage of a run: three lives, no score, no upgrades. */
export function createGame(setup: Setup, stage: Stage = stageFor(setup)): Game {
  const players = stage.starts.slice(0, setup.players).map(createPlayer);
  // Off and absent are the same game, with the same hash.
  const { arsenal, partner, custom, ...plain } = setup;
  const armed = arsenal && setup.mode === 'endless';
  return {
    setup: {
      ...plain,
      ...(armed && { arsenal }),
      ...(partner && setup.players === 2 && { partner }),
      ...(custom && setup.mode === 'classic' && { custom }),
    },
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
    ...(armed && { arsenal: createArsenal(players.map(() => null)) }),
  };
}

/** The stage after a won one. Seed, score, lives and the survivors' upgrades carry; nothing timed does. */
export function nextStage(won: Game): Game {
  const game = createGame({ ...won.setup, stage: won.setup.stage + 1 });
  game.score = won.score;
  game.lives = won.lives;
  for (const player of game.players) {
    const before = won.players[player.seat];
    if (before?.status === 'out') player.status = 'out';
    if (before?.status !== 'active') continue;
    player.cogs = before.cogs;
    player.hits = before.hits;
    const mount = won.arsenal?.mounts[player.seat];
    if (mount && game.arsenal) game.arsenal.mounts[player.seat] = createMount(mount.weapon);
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
