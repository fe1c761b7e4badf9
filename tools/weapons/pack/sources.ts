import { ANIMATIONS, type Pixel, type StateName } from '../../../src/content/weapons/animations';
import type { WeaponId } from '../../../src/content/weapons/names';
import { encodePng } from '../pixels/png';
import { gridOf, posesOf, sheetGrips, sheetOf } from '../pixels/sheet';
import { sha256 } from '../store/files';
import { type Imported, RIG_SOURCE, type StateArt, type WeaponArt } from '../store/store';
import { weaponPaths } from './layout';

/** Where a sheet of poses came from. Its `grips` make it an annotation file for `weapons:import`. */
export interface SourceRecord {
  weapon: WeaponId;
  /** Those that it gives their frames. */
  states: StateName[];
  file: string;
  sha256: string;
  kind: 'rig' | 'import';
  origin: string;
  author?: string;
  licence: string;
  /** The state of each pose. */
  poses: StateName[];
  grid: { columns: number; rows: number };
  /** The sheet's pixels to one of a frame. */
  scale: number;
  grips: readonly Pixel[];
}

export interface Source {
  record: SourceRecord;
  sheet: Uint8Array;
}

/** One for each animated state, but for a melee attack and a recovery that were drawn together. */
export function sourcesOf({ weapon, states }: WeaponArt): Promise<Source[]> {
  const sequences = new Map<string, StateArt[]>();
  for (const state of states.filter(({ clip }) => clip.playback !== 'static')) {
    const rigKey = ANIMATIONS[weapon].melee ? 'stroke' : state.clip.name;
    const key = state.imported ? JSON.stringify(state.imported.record) : rigKey;
    sequences.set(key, [...(sequences.get(key) ?? []), state]);
  }
  return Promise.all(
    [...sequences.values()].map((sequence) => {
      const imported = sequence[0]?.imported;
      return imported ? importedSource(weapon, sequence, imported) : rigSource(weapon, sequence);
    }),
  );
}

async function rigSource(weapon: WeaponId, sequence: readonly StateArt[]): Promise<Source> {
  const sheet = await encodePng(sheetOf(sequence.flatMap(({ frames }) => frames)));
  const states = sequence.map(({ clip }) => clip.name);
  const poses = posesOf(weapon, states);
  const record: SourceRecord = {
    weapon,
    states,
    file: weaponPaths(weapon).source(states, 'png'),
    sha256: sha256(sheet),
    kind: 'rig',
    origin: RIG_SOURCE,
    licence: 'MIT',
    poses,
    grid: gridOf(poses.length),
    scale: 1,
    grips: sheetGrips(poses.length),
  };
  return { record, sheet };
}

function importedSource(weapon: WeaponId, sequence: readonly StateArt[], { record: kept, sheet }: Imported): Source {
  const states = sequence.map(({ clip }) => clip.name);
  const record: SourceRecord = {
    weapon,
    states,
    file: weaponPaths(weapon).source(states, kept.format),
    sha256: kept.sha256,
    kind: 'import',
    origin: `Imported from ${kept.name} by npm run weapons:import`,
    author: kept.author,
    licence: kept.licence,
    poses: posesOf(weapon, kept.states),
    grid: kept.cut.grid,
    scale: kept.cut.scale,
    grips: (ANIMATIONS[weapon].melee && kept.grips) || kept.cut.anchors,
  };
  return { record, sheet };
}
