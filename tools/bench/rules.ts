import { seatBots } from '../../src/bots';
import { seconds, TICKS_PER_SECOND } from '../../src/content/time';
import { createGame } from '../../src/sim/arcade/create';
import type { Command } from '../../src/sim/command';
import { DEFAULT_SETUP, type Setup } from '../../src/sim/setup';
import { stepSiege } from '../../src/sim/siege/step';
import { isOver, step } from '../../src/sim/step';
import { atLeast, atMost, type Measure, median } from './lab';
import { createThrong, topUp } from './throng';

const GAME_SECONDS = 60;
const ROUNDS = 5;

/** Early, middling and late in the campaign. */
const STAGES = [1, 12, 24, 35];

/** The commands of two skilled bots, tick by tick, so that their thinking isn't timed. */
function record(setup: Setup): Command[][] {
  const game = createGame(setup);
  const bots = seatBots(game, 'skilled');
  const ticks: Command[][] = [];
  while (!isOver(game)) {
    const commands = bots();
    ticks.push(commands);
    step(game, commands);
  }
  return ticks;
}

/** How many times faster than real time the rules run, in the median round. */
function classicSpeed(): number {
  const setups = STAGES.map((stage): Setup => ({ ...DEFAULT_SETUP, stage, players: 2 }));
  const fights = setups.map((setup) => ({ setup, ticks: record(setup) }));
  const played = fights.reduce((sum, { ticks }) => sum + ticks.length, 0) / TICKS_PER_SECOND;
  const rounds = Array.from({ length: ROUNDS }, () => {
    const start = performance.now();
    for (const { setup, ticks } of fights) {
      const game = createGame(setup);
      for (const commands of ticks) step(game, commands);
    }
    return (1000 * played) / (performance.now() - start);
  });
  return median(rounds);
}
function siegeSpeed(raiders: number): number {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const siege = createThrong();
    const start = performance.now();
    while (siege.tick < seconds(GAME_SECONDS)) {
      topUp(siege, raiders);
      stepSiege(siege, []);
    }
    return (1000 * GAME_SECONDS) / (performance.now() - start);
  });
  return median(rounds);
}

export const RULES: Measure = {
  method:
    `In Node, the median of ${ROUNDS} rounds. Classic replays two bots' commands on stages ${STAGES.join(', ')}. ` +
    `The Siege runs for ${GAME_SECONDS} s, with each raider that falls replaced.`,
  async take() {
    const classic = classicSpeed();
    const [few, many] = [siegeSpeed(20), siegeSpeed(200)];
    return [
      atLeast('Rules alone, Classic in co-op, against real time', classic, 1000, ' ×'),
      atLeast('Rules alone, that Siege, against real time', many, 50, ' ×'),
      atMost('The cost of 200 raiders against 20', few / many, 12, ' ×', 1),
    ];
  },
};
