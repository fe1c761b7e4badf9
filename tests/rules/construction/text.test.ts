import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { CUSTOM_LIMITS } from '../../../src/content/custom-stage';
import { CLASSIC_STAGES } from '../../../src/content/stages';
import { copyOf } from '../../../src/sim/construction/beginnings';
import { writeCustomStage, writeStage } from '../../../src/sim/stages/notation';
import { CUSTOM_STAGE } from '../../../src/storage/custom-stage';
import { readLink } from '../../../src/storage/link';
import { StageError } from '../../../src/storage/stage-error';
import { packStage, readPasted, unpackStage } from '../../../src/storage/stage-link';
import { readStageFile, readStages } from '../../../src/storage/stage-text';
import { explain } from '../../../src/ui/construction/text/explain';
import { anyStage, EMPTY, MILLRACE, mangled, SEEDED } from './stages';

const STAGE = { ...MILLRACE, name: 'mill 7', biome: 'snow' };
/** Lines 1 to 5 are stage, biome, wave, gates and starts. */
const TEXT = writeCustomStage(STAGE);
const read = (text) => readStageFile(Buffer.from(text), 'Untitled');
const withLine = (number, change) =>
  TEXT.split('\n')
    .flatMap((line, index) => (index + 1 === number ? change(line) : line))
    .join('\n');

async function refusalOf(attempt) {
  try {
    return { taken: await attempt() };
  } catch (error) {
    if (error instanceof StageError) return explain(error);
    throw error;
  }
}

describe('a file as people save it', () => {
  test.each([
    ['CRLF', TEXT.replaceAll('\n', '\r\n')],
    ['CR', TEXT.replaceAll('\n', '\r')],
    ['a byte-order mark', `\uFEFF${TEXT}`],
    ['lower case', TEXT.toLowerCase()],
    ['upper case', TEXT.toUpperCase().replace('MILL', 'mill')],
    ['trailing space', TEXT.replaceAll('\n', ' \t\u00a0\n')],
    ['indented', TEXT.replace(/^/gm, '    ')],
    ['blank lines', `\n\n${TEXT.replaceAll('\n', '\n \n')}\n\n`],
    ['a title', `My best stage yet!\n${TEXT}`],
    ['a title of terrain letters', `Beside the wide fields\n=====\n${TEXT}`],
    ['a title that begins like a field', `Gates of the mill\n${TEXT}`],
    ['a title that begins with "Stage"', `Stage for Saturday\n\n${TEXT}`],
    ['colons and plurals', TEXT.replace(/^(\w+) /gm, '$1: ').replaceAll('scrapper', 'scrappers')],
    ['pasted from a chat', `\`\`\`text\n${TEXT}\n\`\`\``],
  ])('%s', (_, text) => {
    expect(read(text)).toEqual([STAGE]);
  });

  test('rows alone, with or without a title, get the usual places, wave and biome', () => {
    const rows = EMPTY.rows.join('\n');
    for (const text of [rows, `My yard\n${rows}`]) expect(read(text)).toEqual([{ ...EMPTY, name: 'Untitled' }]);
  });

  test('the whole campaign, as `sim map` prints it', () => {
    expect(read(CLASSIC_STAGES.map((stage, index) => writeStage(index + 1, stage)).join('\n\n'))).toEqual(
      CLASSIC_STAGES.map((stage, index) => ({ ...copyOf(stage, String(index + 1)), biome: 'grass' })),
    );
  });
});

test.each([
  [withLine(9, (row) => `${row.slice(0, 6)}X${row.slice(7)}`), 'Line 9, column 7: “X” is no terrain'],
  [`title\r\n\r\n${withLine(6, (row) => `  T${row.slice(1)}`)}`, 'Line 8, column 3: “T” is no terrain'],
  [withLine(7, (row) => `..\u200b${row.slice(2)}`), 'Line 7, column 3: “U+200B”'],
  [withLine(7, (row) => `.🌲${row.slice(2)}`), 'Line 7, column 2: “🌲”'],
  [`..x${EMPTY.rows.join('\n').slice(3)}`, 'Line 1, column 3: “x”'],
  [withLine(10, (row) => row.slice(2)), 'Line 10, column 25: A row has 26 tiles, and this one has 24'],
  [withLine(10, (row) => `${row}B`), 'Line 10, column 27: A row has 26 tiles, and this one has 27'],
  [withLine(6, () => []), 'Line 30, column 27: A stage has 26 rows, and this one ends after 25'],
  [withLine(31, (row) => [row, row]), 'Line 32, column 1: This is left over'],
  [`${TEXT}\nBB`, 'Line 32, column 1: This is left over'],
  [withLine(6, (row) => `...E${row.slice(4)}`), 'Line 6, column 4: This E is out of place'],
  [TEXT.replaceAll('E', '.'), 'Line 6, column 1: This stage has no beacon'],
  [withLine(1, () => `stage ${'x'.repeat(41)}`), 'Line 1, column 7: A name is plain text of 40'],
  [withLine(2, () => 'biome desert'), 'Line 2, column 7: The biomes are: grass, snow, industrial'],
  [withLine(2, (line) => [line, line]), 'Line 3, column 1: This stage already has a “biome” line'],
  [withLine(3, () => 'wave 10 anvil, 10 dragon'), 'Line 3, column 16: A count and an enemy belong here'],
  [withLine(3, () => 'wave 19 anvil'), 'Line 3, column 6: A wave has 20 enemies, and this one has 19'],
  [withLine(4, () => 'gates 1,1 26,1'), 'Line 4, column 11: A place belongs here'],
  [withLine(4, () => `gates${' 1,1'.repeat(7)}`), 'Line 4, column 7: A stage has from 1 to 6 gates'],
  [withLine(5, () => 'starts 9,25'), 'Line 5, column 8: A stage has two starts'],
  ['Dear keeper,\nhello.', 'It holds no stage'],
  [Buffer.from(`\uFEFF${TEXT}`, 'utf16le'), 'It isn’t UTF-8 text'],
  [`${TEXT}\n`.repeat(CUSTOM_LIMITS.saved + 1), 'more than 100 stages'],
  [TEXT.padEnd(CUSTOM_LIMITS.file + 1), 'larger than 256 kB'],
])('a wrong file is refused, with the place and the cause: %#', async (text, message) => {
  expect(await refusalOf(() => read(text))).toContain(message);
});

test('a file at the limits is taken', () => {
  expect(read(`${TEXT}\n`.repeat(CUSTOM_LIMITS.saved).padEnd(CUSTOM_LIMITS.file))).toHaveLength(CUSTOM_LIMITS.saved);
});

describe('a link', () => {
  const packed = (text) => `1.${deflateSync(text).toString('base64url')}`;

  test('of version 1 still opens', async () => {
    expect(
      await unpackStage(
        '1.eJwrLklMT1V43rj-af8GrqTM_NxUheK8_HKu8sSyVAUzheLkosSCgtQiHQUjheLszJISENMERTgnMS8ZUzQxrywzh0sPJxiVGpWinZSTk5MTLilXVyKlAGojnOc',
        'Untitled',
      ),
    ).toEqual({ ...EMPTY, name: '灯台', biome: 'snow' });
  });

  test('opens with a sentence’s full stop after it', async () => {
    expect(await unpackStage(`${packed(TEXT)}).`, 'Untitled')).toEqual(STAGE);
  });

  test.each([
    ['cut short', packed(TEXT).slice(0, -3), 'cut short'],
    ['empty', '', 'cut short'],
    ['with two stages', packed(`${TEXT}\n${TEXT}`), 'cut short or changed'],
    ['from a newer version', packed(TEXT).replace('1', '2'), 'newer version'],
    ['too long', `1.${'A'.repeat(CUSTOM_LIMITS.link)}`, 'longer than 4000 characters'],
    ['that unpacks to megabytes', packed(TEXT.padEnd(2_000_000)), 'unpacks to more than 16 kB'],
  ])('%s is refused', async (_, link, message) => {
    expect(await refusalOf(() => unpackStage(link, 'Untitled'))).toContain(message);
  });
});

describe('any stage', () => {
  test('comes back exactly from its text', () => {
    const property = fc.property(anyStage, (stage) => {
      expect(JSON.stringify(read(writeCustomStage(stage)))).toBe(JSON.stringify([v.parse(CUSTOM_STAGE, stage)]));
    });
    fc.assert(property, SEEDED);
  });

  test('comes back exactly from its link, which is far within the limit', async () => {
    const property = fc.asyncProperty(anyStage, async (stage) => {
      const { packed } = readLink(`?custom=${await packStage(stage)}&utm_source=chat`);
      expect(packed.length).toBeLessThan(CUSTOM_LIMITS.link / 4);
      expect(await unpackStage(packed, 'Untitled')).toEqual(stage);
    });
    await fc.assert(property, SEEDED);
  });
});

describe('mangled', () => {
  test('text is refused in words, or gives stages that the schema takes', async () => {
    const outcomes = new Set();
    const property = fc.asyncProperty(mangled(TEXT), async (text) => {
      const outcome = await refusalOf(() => readStages(text, 'Untitled'));
      outcomes.add(typeof outcome);
      if (outcome.taken) expect(v.parse(v.array(CUSTOM_STAGE), outcome.taken)).toEqual(outcome.taken);
      else expect(outcome).toMatch(/^Line \d+, column \d+: [^{]/);
    });
    await fc.assert(property, { ...SEEDED, numRuns: 1000 });
    expect(outcomes.size).toBe(2);
  });

  test('a link is refused, and never opens another stage', async () => {
    const property = fc.asyncProperty(mangled(await packStage(STAGE)), async (link) => {
      const outcome = await refusalOf(() => unpackStage(link, 'Untitled'));
      if (outcome.taken) expect(outcome.taken).toEqual(STAGE);
      else expect(outcome).toMatch(/cut short|newer/);
    });
    await fc.assert(property, { ...SEEDED, numRuns: 300 });
  });

  test('bytes are refused', async () => {
    const property = fc.asyncProperty(fc.uint8Array({ maxLength: 2000 }), async (bytes) => {
      expect(await refusalOf(() => read(bytes))).toBeTypeOf('string');
    });
    await fc.assert(property, SEEDED);
  });
});

test('a pasted link gives the same stage as its text, and one cut short is refused as a link', async () => {
  const link = `https://example.org/play/?lang=ja&custom=${await packStage(STAGE)}`;
  for (const pasted of [TEXT, link, ` ${link}#top\r\n`, link.replace('https://', '')])
    expect(await readPasted(pasted, 'Untitled')).toEqual([STAGE]);
  await expect(readPasted(link.slice(0, -20), 'Untitled')).rejects.toEqual(new StageError('brokenLink'));
});
