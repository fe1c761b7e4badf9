import * as v from 'valibot';
import { CUSTOM_LIMITS, type CustomStage } from '../content/custom-stage';
import { ENEMY_KINDS } from '../content/enemies';
import { WAVE } from '../content/rules';
import { BIOMES } from '../content/stage';
import { FIELD_SIZE, STAGE_LETTERS, Terrain } from '../content/terrain';

/** One line of text in any script. Space around it and the form of its accents don't count. */
export const STAGE_NAME = v.pipe(
  v.string(),
  v.normalize('NFC'),
  v.trim(),
  v.nonEmpty(),
  v.maxLength(CUSTOM_LIMITS.name),
  v.regex(/^[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}]*$/u),
);

const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));

/** A hull's four tiles lie inside the field. */
const PLACE = v.object({ x: upTo(FIELD_SIZE - 1), y: upTo(FIELD_SIZE - 1) });

const WHOLE_WAVE = v.pipe(
  v.array(v.strictTuple([upTo(WAVE.size), v.picklist(ENEMY_KINDS)])),
  v.check((wave) => wave.reduce((sum, [count]) => sum + count, 0) === WAVE.size, `A wave is ${WAVE.size} enemies`),
);

function hasOneBeacon(rows: string[]): boolean {
  const tiles = rows.join('');
  const corner = tiles.indexOf(Terrain.beacon);
  return (
    tiles.split(Terrain.beacon).length === 5 &&
    corner % FIELD_SIZE < FIELD_SIZE - 1 &&
    [1, FIELD_SIZE, FIELD_SIZE + 1].every((offset) => tiles[corner + offset] === Terrain.beacon)
  );
}

const ROWS = v.pipe(
  v.array(v.pipe(v.string(), v.regex(new RegExp(`^[${STAGE_LETTERS.join('')}]{${FIELD_SIZE}}$`)))),
  v.length(FIELD_SIZE),
  v.check(hasOneBeacon, 'A stage has one beacon of 2×2 tiles'),
);

/** Whatever passes can be played. It may still be unfair or unwinnable, which is the editor's to warn of. */
export const CUSTOM_STAGE: v.GenericSchema<CustomStage> = v.object({
  name: STAGE_NAME,
  biome: v.picklist(BIOMES),
  wave: WHOLE_WAVE,
  gates: v.pipe(v.array(PLACE), v.nonEmpty(), v.maxLength(CUSTOM_LIMITS.gates)),
  starts: v.strictTuple([PLACE, PLACE]),
  rows: ROWS,
});

/** A profile's stages. A name is a stage's key, so no two share one. */
export const SAVED_STAGES: v.GenericSchema<CustomStage[]> = v.pipe(
  v.array(CUSTOM_STAGE),
  v.maxLength(CUSTOM_LIMITS.saved),
  v.check((stages) => new Set(stages.map(({ name }) => name)).size === stages.length, 'Two stages share a name'),
);
