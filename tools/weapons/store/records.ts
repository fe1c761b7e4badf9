import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { STATE_NAMES } from '../../../src/content/weapons/animations';
import { WEAPON_IDS } from '../../../src/content/weapons/names';

const Hash = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));
const Points = v.array(v.pipe(v.tuple([v.number(), v.number()]), v.readonly()));
const State = v.picklist(STATE_NAMES);
const Weapon = v.picklist(WEAPON_IDS);

/** How a sheet is cut into frames. Lengths and points are in the sheet's pixels. */
const Cut = v.object({
  grid: v.object({ columns: v.number(), rows: v.number(), margin: v.number(), spacing: v.number() }),
  /** To one pixel of a frame. */
  scale: v.number(),
  /** The point of each pose that goes to the frame's grip. */
  anchors: Points,
  keepHalos: v.boolean(),
});
export type Cut = v.InferOutput<typeof Cut>;

/** With the kept sheet, all that a build needs to import a state again. */
const ImportRecord = v.object({
  /** The sheet's base name when it was imported. */
  name: v.string(),
  format: v.picklist(['png', 'jpeg', 'webp', 'gif', 'tiff']),
  sha256: Hash,
  author: v.optional(v.string()),
  licence: v.string(),
  /** The states that the sheet's poses are of, in order. */
  states: v.array(State),
  /** As the artist annotated them, in the sheet's pixels. */
  grips: v.optional(Points),
  muzzles: v.optional(Points),
  cut: Cut,
});
export type ImportRecord = v.InferOutput<typeof ImportRecord>;
export const SHEET_FORMATS = ImportRecord.entries.format.options;

const Entry = v.object({
  spriteSha256: Hash,
  /** Where the sprite comes from, and every state that isn't among the imports. */
  source: v.string(),
  imports: v.optional(v.record(State, ImportRecord)),
});
const Manifest = v.record(Weapon, Entry);
export type Manifest = v.InferOutput<typeof Manifest>;

const Muzzles = v.record(Weapon, v.record(State, Points));
export type Muzzles = v.InferOutput<typeof Muzzles>;

export const readManifest = (folder: string): Manifest => readRecords(join(folder, 'manifest.json'), Manifest);
export const readMuzzles = (folder: string): Muzzles => readRecords(join(folder, 'muzzles.json'), Muzzles);

function readRecords<Schema extends v.GenericSchema>(path: string, schema: Schema): v.InferOutput<Schema> {
  try {
    return v.parse(schema, existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});
  } catch (error) {
    throw new Error(`${path} is damaged (${(error as Error).message})`);
  }
}
