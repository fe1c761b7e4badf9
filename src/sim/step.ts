import { announceEnemies, landEnemies } from './arcade/arrivals';
import { tendBeacon } from './arcade/beacon';
import { collectCrates, dropCrates } from './arcade/crates';
import { dealSupplies } from './arcade/drops';
import { burnDrums } from './arcade/drums';
import { driveEnemies } from './arcade/enemies';
import { campaignFront } from './arcade/front';
import { judge } from './arcade/outcome';
import { drivePlayers, returnPlayers } from './arcade/players';
import { clashShells, flyShells } from './arcade/shells';
import { collectSupplies, oweTimedSupply } from './arcade/supplies';
import { countDown } from './arcade/timers';
import type { Command } from './command';
import type { Game } from './state';
import { isArmed } from './weapons/state';
import { stepWeapons } from './weapons/step';

export function isOver(game: Game): boolean {
  return game.phase === 'won' || game.phase === 'lost';
}

/** Advances the game by one tick, given a command for each seat. What happened is left in `game.events`. */
export function step(game: Game, commands: readonly Command[]): void {
  game.events.length = 0;
  if (isOver(game)) return;

  countDown(game);

  // Hulls appear before any moves, so that all later systems see the same set.
  returnPlayers(game);
  announceEnemies(game);
  landEnemies(game);

  // Players go first: they win a race for a gap.
  drivePlayers(game, commands);
  driveEnemies(game);
  if (isArmed(game)) stepWeapons(campaignFront(game), commands);

  // Shells are swept against hulls that have already moved. Those that meet in the air hit nothing else.
  clashShells(game);
  flyShells(game);
  burnDrums(game);

  oweTimedSupply(game);
  dealSupplies(game, commands);
  collectSupplies(game);
  if (isArmed(game)) {
    dropCrates(game);
    collectCrates(game);
  }
  // After supplies, so that a girder's steel stands in the tick that it is taken.
  tendBeacon(game);

  // Last and once, however many things ended the stage together.
  judge(game);
}
