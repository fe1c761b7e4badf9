import { type CustomStage, USUAL_BIOME, USUAL_WAVE } from '../../content/custom-stage';
import { type Stage, USUAL_PLACES } from '../../content/stage';
import { FIELD_SIZE } from '../../content/terrain';

const HOME = ['...........BBBB...........', '...........BEEB...........', '...........BEEB...........'];

/** Open ground, with the beacon in its ring and the usual places. */
export function emptyStage(name: string): CustomStage {
  const open = Array<string>(FIELD_SIZE - HOME.length).fill('.'.repeat(FIELD_SIZE));
  return { name, biome: USUAL_BIOME, wave: USUAL_WAVE, ...USUAL_PLACES, rows: [...open, ...HOME] };
}

export function copyOf({ biome, wave, gates, starts, rows }: Stage, name: string): CustomStage {
  return { name, biome: biome === 'desert' ? USUAL_BIOME : biome, wave, gates, starts, rows };
}
