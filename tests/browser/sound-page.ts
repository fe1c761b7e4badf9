import { FRAMES_PER_SECOND } from '../../tools/bench/pace';
import { levelsOf, record } from '../../tools/bench/page/studio';

export { classic, din, measure, siege } from '../../tools/bench/page/mixes';

/** Plays a scene, has `steps` work its mixer at their seconds, and gives the levels between each pair of times. */
export async function listen(scene, steps, stretches) {
  const due = new Map(Object.entries(steps).map(([second, act]) => [second * FRAMES_PER_SECOND, act]));
  const directed = (mixer) => {
    const frame = scene?.(mixer);
    return (count) => {
      due.get(count)?.(mixer);
      frame?.(count);
    };
  };
  const recording = await record(directed, Math.ceil(stretches.at(-1)[1]));
  return stretches.map(([from, to]) => {
    const [left, right] = recording.map((speaker) => levelsOf([speaker], from, to).rms);
    return { ...levelsOf(recording, from, to), left, right };
  });
}
