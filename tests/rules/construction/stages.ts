import fc from 'fast-check';
import { BRUSH_SIZES, MIRRORS, TOOLS } from '../../../src/content/construction';
import { CUSTOM_LIMITS } from '../../../src/content/custom-stage';
import { ENEMY_KINDS } from '../../../src/content/enemies';
import { BIOMES } from '../../../src/content/stage';
import { CLASSIC_STAGES } from '../../../src/content/stages';
import { copyOf, emptyStage } from '../../../src/sim/construction/beginnings';
import { waveOf } from '../../../src/sim/construction/edits';
import { tidyName } from '../../../src/storage/shelf';

export const SEEDED = { seed: 7, numRuns: 100 };
export const EMPTY = emptyStage('Yard');
export const MILLRACE = copyOf(CLASSIC_STAGES[2], 'Millrace');

/** A stage with a drawing laid over it, whose north-west corner is at a tile. */
export function drawn(left, top, drawing, stage = EMPTY) {
  const rows = stage.rows.map((row, y) => {
    const part = drawing[y - top];
    return part ? row.slice(0, left) + part + row.slice(left + part.length) : row;
  });
  return { ...stage, rows };
}

const corner = fc.integer({ min: 1, max: 25 });
const place = fc.record({ x: corner, y: corner }, { noNullPrototype: true });
const name = fc
  .oneof(
    fc.string({ unit: 'grapheme', maxLength: 12 }),
    fc.string({ maxLength: CUSTOM_LIMITS.name }),
    fc.constantFrom('stage', ': wave 20 anvil', '# 1', '$& $1', '.'.repeat(26), '灯台', 'منارة', '<b>{{name}}</b>'),
  )
  .map(tidyName)
  .filter(Boolean);

/** Any stage that the schema takes, however unfair. */
export const anyStage = fc
  .tuple(
    name,
    fc.constantFrom(...BIOMES),
    fc.array(fc.constantFrom(...ENEMY_KINDS), { minLength: 20, maxLength: 20 }),
    fc.array(place, { minLength: 1, maxLength: CUSTOM_LIMITS.gates }),
    fc.tuple(place, place),
    fc
      .constantFrom('.BSWFID', '........BSD', 'S', 'W', 'D', 'I')
      .chain((letters) => fc.string({ unit: fc.constantFrom(...letters), minLength: 676, maxLength: 676 })),
    place,
  )
  .map(([name, biome, order, gates, starts, tiles, { x, y }]) =>
    drawn(x - 1, y - 1, ['EE', 'EE'], { name, biome, wave: waveOf(order), gates, starts, rows: tiles.match(/.{26}/g) }),
  );

const along = fc.integer({ min: -4, max: 108 }).map((quarters) => quarters / 4);

export const anyStroke = fc.record({
  brush: fc.record({
    tool: fc.constantFrom(...TOOLS),
    size: fc.constantFrom(...BRUSH_SIZES),
    mirror: fc.constantFrom(...MIRRORS),
  }),
  path: fc.array(fc.record({ x: along, y: along }), { minLength: 1, maxLength: 4 }),
});

/** A text with a few of its stretches cut out or written over. */
export function mangled(text) {
  const filler = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.constantFrom('', '\n', 'E', 'b', '-', '9', 'A', '\nstage ', '\nwave ', '\ngates 0,0', '99999999999999999999'),
  );
  return fc
    .array(fc.tuple(fc.nat(text.length), fc.nat(30), filler), { minLength: 1, maxLength: 3 })
    .map((cuts) =>
      cuts.reduce(
        (now, [at, length, put]) => now.slice(0, at) + put + now.slice(at + (length > 20 ? length : put.length)),
        text,
      ),
    );
}
