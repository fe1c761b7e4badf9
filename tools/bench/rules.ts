import { seconds } from '../../src/content/time';
import { stepSiege } from '../../src/sim/siege/step';
import { atLeast, atMost, type Measure, median } from './lab';
import { createThrong, topUp } from './throng';

const GAME_SECONDS = 60;
const ROUNDS = 5;

/** How many times faster than real time the rules run, in the median round. */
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
  method: `In Node, the median of ${ROUNDS} rounds of ${GAME_SECONDS} s.`,
  async take() {
    const [few, many] = [siegeSpeed(20), siegeSpeed(200)];
    return [
      atLeast('Rules alone, that Siege, against real time', many, 50, ' ×'),
      atMost('The cost of 200 raiders against 20', few / many, 12, ' ×', 1),
    ];
  },
};
