import { seatBots } from '../../../src/bots';
import { seconds } from '../../../src/content/time';
import { createGame } from '../../../src/sim/arcade/create';
import { IDLE } from '../../../src/sim/command';
import { DEFAULT_SETUP } from '../../../src/sim/setup';
import { stepSiege } from '../../../src/sim/siege/step';
import type { Game } from '../../../src/sim/state';
import { isOver, step } from '../../../src/sim/step';
import type { View } from '../../../src/view/view';
import { createThrong, topUp } from '../throng';

const RAIDERS = 200;
const FIRING = { ...IDLE, fire: true, weapon: true };

/** A game, and what moves it on by a tick. */
export interface Fight {
  game: Game;
  tick(): void;
}

/** Two skilled bots on a stage of Classic. */
export function coOpFight(stage: number): Fight {
  const game = createGame({ ...DEFAULT_SETUP, stage, players: 2 });
  const commands = seatBots(game, 'skilled');
  return { game, tick: () => step(game, commands()) };
}

/** 200 raiders, 60 towers, and two tanks that fire their guns and weapons. */
export function throngFight(stage: number): Fight {
  const game = createThrong({ stage, players: 2, weapons: ['packet_machine_gun', 'supreme_compiler'] });
  return {
    game,
    tick() {
      stepSiege(game, [FIRING, FIRING]);
      topUp(game, RAIDERS);
    },
  };
}

/** Plays some seconds of a fight that the view has opened, and draws none of it. */
export function playOn(view: View, { game, tick }: Fight, span: number): void {
  for (let ticks = 0; ticks < seconds(span) && !isOver(game); ticks++) {
    tick();
    view.observe(game);
    view.advance(1 / seconds(1));
  }
}
