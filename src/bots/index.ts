import { type Command, IDLE } from '../sim/command';
import { isPartner } from '../sim/seats';
import type { Game, Seat } from '../sim/state';
import { isOver, step } from '../sim/step';
import { createSkilledBot } from './skilled';

/** Reads the game and answers with a player's command. It never changes the game. */
export type Bot = (game: Game, seat: Seat) => Command;

/** Each call makes a bot for one seat of one stage. */
export const BOTS = {
  idle: () => () => IDLE,
  skilled: createSkilledBot,
} satisfies Record<string, () => Bot>;

export type BotName = keyof typeof BOTS;

/** Seats a bot in each place, and returns the source of their commands. The partner is a chunk apart, so it is handed in. */
export function seatBots(game: Game, name: BotName, partner?: Bot): () => Command[] {
  const bots: Bot[] = game.players.map(({ seat }) => (isPartner(game.setup, seat) && partner) || BOTS[name]());
  return () => bots.map((bot, seat) => bot(game, seat));
}

/** Plays until the stage ends or the clock reads `lastTick`. */
export function playOut(game: Game, name: BotName, lastTick: number, partner?: Bot): Game {
  const commands = seatBots(game, name, partner);
  while (!isOver(game) && game.tick < lastTick) step(game, commands());
  return game;
}
