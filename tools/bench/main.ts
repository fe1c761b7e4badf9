import { cpus } from 'node:os';
import { seconds } from '../../src/content/time';
import { stepSiege } from '../../src/sim/siege/step';
import { createThrong, topUp } from './throng';

const GAME_SECONDS = 60;
const ROUNDS = 5;

/** How many times faster than real time the rules run, in the median round. */
function speed(raiders: number): number {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const siege = createThrong();
    const start = performance.now();
    while (siege.tick < seconds(GAME_SECONDS)) {
      topUp(siege, raiders);
      stepSiege(siege, []);
    }
    return (1000 * GAME_SECONDS) / (performance.now() - start);
  });
  return rounds.sort((a, b) => a - b)[ROUNDS >> 1] as number;
}

console.log(`${cpus()[0]?.model}, Node ${process.version}. The median of ${ROUNDS} rounds of ${GAME_SECONDS} s.`);
for (const raiders of [20, 200]) {
  console.log(
    `Siege's rules, ${createThrong().towers.length} towers and ${raiders} raiders: ${speed(raiders).toFixed(0)} × real time`,
  );
}
