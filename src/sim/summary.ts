import { enemiesLeft } from './arcade/arrivals';
import type { Direction } from './command';
import { hashText } from './random';
import type { Game, Phase } from './state';
import type { Mount } from './weapons/state';

/** The public description of a game, shared by the command line and the debug hook. */
export interface Summary {
  phase: Phase;
  /** In Siege, its id. */
  stage: number | string;
  tick: number;
  score: number;
  lives: number;
  enemiesLeft: number;
  /** The beacon's hits left. */
  lamps: number;
  players: { x: number; y: number; facing: Direction }[];
  /** By seat, in a game that has weapons. */
  weapons?: (Pick<Mount, 'weapon' | 'state' | 'ammo'> | null)[];
  hash: string;
}

/** Covers the whole state, in order. */
export function hashGame(game: Game): string {
  return hashText(JSON.stringify(game)).toString(16).padStart(8, '0');
}

export function summarise(game: Game): Summary {
  return {
    phase: game.phase,
    stage: game.setup.stage,
    tick: game.tick,
    score: game.score,
    lives: game.lives,
    enemiesLeft: enemiesLeft(game),
    lamps: game.beacon.lamps,
    players: game.players.map(({ x, y, facing }) => ({ x, y, facing })),
    ...(game.arsenal && {
      weapons: game.arsenal.mounts.map(
        (mount) => mount && { weapon: mount.weapon, state: mount.state, ammo: mount.ammo },
      ),
    }),
    hash: hashGame(game),
  };
}
