import { between, createRandom, pick } from '../sim/random';

const WEATHERS = 'amber bleak briny calm dusk ebb foggy gale grey hoar iron misty north salt slack storm'.split(' ');
const SIGHTS = 'auk buoy cove crag dune firth gull heron inlet kelp quay reef seal shoal tern wreck'.split(' ');

/** A new seed that is easy to say aloud, such as `foggy-tern-412`. */
export function rollSeed(): string {
  const random = createRandom(String(Math.random()));
  return `${pick(random, WEATHERS)}-${pick(random, SIGHTS)}-${between(random, 100, 999)}`;
}
