import * as v from 'valibot';
import { ANIMATIONS } from '../../../src/content/weapons/animations';
import { WEAPON_IDS } from '../../../src/content/weapons/names';
import { type Files, sha256 } from '../store/files';
import { GENERATOR, statePaths } from './layout';

/** No part starts with a dot, so a listed file is always inside the pack. */
const Path = v.pipe(v.string(), v.regex(/^\w[\w.]*(\/\w[\w.]*)*$/));

export const Generated = v.object({ generator: v.literal(GENERATOR) });
export const Inventory = v.object({ ...Generated.entries, files: v.record(Path, v.string()) });

/** The states, and the hash of each file. It can list neither itself nor the validation, which reads it. */
export function inventoryOf(files: Files) {
  const states = WEAPON_IDS.flatMap((weapon) =>
    ANIMATIONS[weapon].clips.map(({ name, frames, fps, playback }) => ({
      weapon,
      state: name,
      frames,
      fps,
      loop: playback === 'loop',
      folder: statePaths(weapon, name).folder,
    })),
  );
  return {
    generator: GENERATOR,
    totals: {
      weapons: WEAPON_IDS.length,
      states: states.length,
      frames: states.reduce((sum, { frames }) => sum + frames, 0),
    },
    states,
    files: Object.fromEntries([...files].map(([path, bytes]) => [path, sha256(bytes)]).sort()),
  };
}
