import { cpSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { creditsOf } from '../../tools/release/art-credits';
import { readAnnotations } from '../../tools/weapons/import/annotations';
import { importCommand } from '../../tools/weapons/import/command';
import { blank, crop, enlarge, fromHex, paletteOf, paste, pixelsOf } from '../../tools/weapons/pixels/picture';
import { encodePng } from '../../tools/weapons/pixels/png';
import { sheetGrips, sheetOf } from '../../tools/weapons/pixels/sheet';
import { buildCommand } from '../../tools/weapons/store/command';
import { readManifest } from '../../tools/weapons/store/records';
import { readArt } from '../../tools/weapons/store/store';
import { tempFolder } from './model-import-fixtures';
import { hashesIn, RIG_ART, recoloured } from './weapon-files';

const [pistol, hammer] = await Promise.all([readArt('bit_pistol', RIG_ART), readArt('debug_hammer', RIG_ART)]);
const fire = pistol.states[1];
/** An artist's poses: ours in another order, so that they can be told from ours. */
const POSES = [0, 3, 2, 1, 5, 4].map((i) => fire.frames[i]);
const SHEET = sheetOf(POSES);
const STROKE = hammer.states
  .slice(1)
  .flatMap(({ frames }) => frames)
  .reverse();

function builtArt() {
  const folder = tempFolder();
  cpSync(RIG_ART, folder, { recursive: true });
  return folder;
}

function fileOf(bytes, name = 'sheet.png') {
  const path = join(tempFolder(), name);
  writeFileSync(path, bytes);
  return path;
}

const gripsFile = (json) => fileOf(JSON.stringify(json), 'grips.json');
const image = ({ data, width, height }) => sharp(data, { raw: { width, height, channels: 4 } });
const png = (picture) => image(picture).png({ compressionLevel: 1 }).toBuffer();

function laidOut(frames, columns, pitch, nudge = () => [0, 0]) {
  const sheet = blank(columns * pitch, Math.ceil(frames.length / columns) * pitch);
  const corners = frames.map((_, i) => [
    (i % columns) * pitch + nudge(i)[0],
    Math.floor(i / columns) * pitch + nudge(i)[1],
  ]);
  for (const [i, frame] of frames.entries()) paste(sheet, frame, ...corners[i]);
  return { sheet, grips: corners.map(([x, y]) => [x + 64, y + 64]) };
}

/** At twice the size, with a cyan glow. */
async function glowing() {
  const large = enlarge(SHEET, 2);
  const spread = await image(large).extractChannel('alpha').blur(4).raw().toBuffer();
  const glow = recoloured(
    large,
    (colour, x, y) => colour || 0xffff00 + Math.min(255, 3 * spread[y * large.width + x]) * 2 ** 24,
  );
  return image(glow);
}

async function imported(weapon, state, bytes, ...flags) {
  const folder = builtArt();
  const lines = await importCommand([weapon, state, fileOf(await bytes), ...flags, '--out', folder]);
  const { states } = await readArt(weapon, folder);
  const taken = states.filter((found) => found.imported);
  return { folder, lines, taken, frames: taken.flatMap((found) => found.frames) };
}

/** The share of the wanted frames' drawn pixels that are wrong. */
function errorOf(frames, wanted) {
  expect(frames).toHaveLength(wanted.length);
  let [wrong, drawn] = [0, 0];
  for (const [i, frame] of frames.entries()) {
    const pixels = pixelsOf(frame);
    wrong += pixelsOf(wanted[i]).filter((colour, at) => colour !== pixels[at]).length;
    drawn += pixelsOf(wanted[i]).filter(Boolean).length;
  }
  return wrong / drawn;
}

describe("a firearm's sheet", () => {
  test('is registered by its first pose, wherever the poses sit in their cells, and at any zoom', async () => {
    const [offset, zoom] = [fc.nat(30), fc.integer({ min: 1, max: 3 })];
    const property = fc.asyncProperty(
      offset,
      offset,
      zoom,
      fc.constantFrom(1, 2, 3, 4, 6),
      async (x, y, by, columns) => {
        const { sheet } = laidOut(POSES, columns, 160, () => [x, y]);
        expect(errorOf((await imported('bit_pistol', 'fire', png(enlarge(sheet, by)))).frames, POSES)).toBe(0);
      },
    );
    await fc.assert(property, { seed: 6, numRuns: 4 });
  });

  test.each([
    ['on white', 0, () => image(SHEET).flatten({ background: '#fff' }).png()],
    ['in 16 bits, interlaced', 0, () => image(SHEET).toColourspace('rgb16').png({ progressive: true })],
    [
      'on a chequerboard',
      0,
      () => image(recoloured(SHEET, (c, x, y) => c || fromHex((x ^ y) & 8 ? '#cccccc' : '#999999'))).png(),
    ],
    ['with a glow', 0.005, async () => (await glowing()).png()],
    ['with a glow on black', 0.005, async () => (await glowing()).flatten({ background: '#000' }).png()],
    ['as a JPEG on green', 0.1, () => image(enlarge(SHEET, 3)).flatten({ background: '#0f0' }).jpeg({ quality: 90 })],
    ['resized smoothly', 0.1, () => image(SHEET).resize(999, 666).png()],
  ])('comes through %s', async (_, most, save) => {
    const { frames } = await imported('bit_pistol', 'fire', (await save()).toBuffer());
    expect(errorOf(frames, POSES)).toBeLessThanOrEqual(most);
    expect(paletteOf(pistol.sprite)).toEqual(expect.arrayContaining(paletteOf(...frames)));
  });

  test('has its padding given, and its muzzles annotated in each cell', async () => {
    const padded = crop(laidOut(POSES, 3, 132).sheet, { x: 0, y: 0, width: 392, height: 260 });
    const muzzles = POSES.map((_, i) => [40 + i, 50]);
    await expect(imported('bit_pistol', 'fire', png(padded))).rejects.toThrow('it seems to have padding');
    const { frames, taken } = await imported(
      'bit_pistol',
      'fire',
      png(padded),
      '--spacing',
      '4',
      '--grips',
      gripsFile({ muzzles }),
    );
    expect(errorOf(frames, POSES)).toBe(0);
    expect(taken[0].muzzles).toEqual(muzzles);
  });
});

describe('a melee sheet', () => {
  test('of twelve poses is registered pose by pose, and cut in two', async () => {
    const { sheet, grips } = laidOut(STROKE, 4, 150, (i) => [(i * 7) % 22, (i * 13) % 22]);
    const clicks = gripsFile(grips.map(([x, y]) => ({ x: 2 * x + 1, y: 2 * y })));
    const { frames, taken } = await imported('debug_hammer', 'attack', png(enlarge(sheet, 2)), '--grips', clicks);
    expect(taken.map(({ clip }) => clip.name)).toEqual(['attack', 'recover']);
    expect(errorOf(frames, STROKE)).toBe(0);

    // The estimate follows the artist's arc, which here is ours backwards.
    const contacts = hammer.states
      .slice(1)
      .flatMap(({ muzzles }) => muzzles)
      .reverse();
    const misses = taken
      .flatMap(({ muzzles }) => muzzles)
      .map(([x, y], i) => Math.hypot(x - contacts[i][0], y - contacts[i][1]));
    expect(Math.max(...misses)).toBeLessThan(12);
  });

  test('of six replaces only its state', async () => {
    const poses = STROKE.slice(0, 6);
    const { frames, taken } = await imported(
      'debug_hammer',
      'recover',
      png(sheetOf(poses)),
      '--grips',
      gripsFile(sheetGrips(6)),
    );
    expect(taken.map(({ clip }) => clip.name)).toEqual(['recover']);
    expect(errorOf(frames, poses)).toBe(0);
  });
});

test('an import is recorded, outlives a build, and can be undone even without its sheet', async () => {
  const { folder } = await imported('bit_pistol', 'fire', png(SHEET), '--author', 'A. Maker');
  const record = readManifest(folder).bit_pistol.imports.fire;
  expect(record).toMatchObject({ name: 'sheet.png', author: 'A. Maker', licence: 'unstated' });
  expect(creditsOf(readManifest(folder))).toContain('bit_pistol fire, by A. Maker (licence: unstated)');
  expect(creditsOf(readManifest(RIG_ART))).toBe('');
  const after = hashesIn(folder);
  expect(after['bit_pistol/sprite.png']).toBe(pistol.spriteSha256);
  expect(await buildCommand(['bit_pistol', '--out', folder])).toContain('fire (imported)');
  expect(hashesIn(folder)).toEqual(after);

  rmSync(join(folder, 'bit_pistol/imported'), { recursive: true });
  await expect(buildCommand(['bit_pistol', '--out', folder])).rejects.toThrow('is missing or changed');
  await importCommand(['bit_pistol', '--restore', '--out', folder]);
  expect(readManifest(folder)).toEqual(readManifest(RIG_ART));
  expect(errorOf((await readArt('bit_pistol', folder)).states[1].frames, fire.frames)).toBe(0);
});

describe('a refusal says why, and changes nothing', () => {
  const sheet = async (picture, ...flags) => ['bit_pistol', 'fire', fileOf(await png(picture)), ...flags];
  const bytes = async (content) => ['bit_pistol', 'fire', fileOf(await content)];
  const melee = async (grips) => [
    'debug_hammer',
    'attack',
    fileOf(await png(sheetOf(STROKE))),
    '--grips',
    gripsFile(grips),
  ];
  const heavy = () => {
    const path = fileOf('');
    truncateSync(path, 33_000_000);
    return ['bit_pistol', 'fire', path];
  };
  const vast = () =>
    sharp({ create: { width: 4097, height: 4096, channels: 3, background: '#fff' } }).jpeg({ optimiseCoding: false });

  test.each([
    ['no weapon "sword"', () => ['sword', 'fire', 'a.png']],
    ['has no state "charge" (it has: idle, fire, reload)', () => ['bit_pistol', 'charge', 'a.png']],
    ['is a copy of the reference sprite', () => ['bit_pistol', 'idle', 'a.png']],
    [`--scale can't be "big"`, () => ['bit_pistol', 'fire', 'a.png', '--scale', 'big']],
    ['there is no such file', () => ['bit_pistol', 'fire', 'a.png']],
    ['it is over 32 MB', heavy],
    ['more pixels than 4096×4096', () => bytes(vast().toBuffer())],
    ["it isn't a PNG", () => bytes('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')],
    ['it is damaged', async () => bytes((await encodePng(SHEET)).subarray(0, 1500))],
    ['frames or pages', () => bytes(readFileSync('docs/weapons-attacks.gif'))],
    ['nothing is drawn', () => sheet(blank(384, 256))],
    [
      "background isn't plain",
      () => sheet(recoloured(SHEET, (c, x, y) => c || 0xff000000 + ((x * 7919 + y * 104729) % 2 ** 24))),
    ],
    ['too like the outline', () => sheet(recoloured(SHEET, (c) => c || fromHex('#13111e')))],
    ['8 poses, not 6', () => sheet(sheetOf(pistol.states[2].frames))],
    ['pose 3 is empty', () => sheet(sheetOf(POSES.with(2, blank(128, 128))), '--grid', '3x2')],
    ['pose 6 is a duplicate of pose 1', () => sheet(sheetOf(POSES.with(5, POSES[0])))],
    ['faces right', () => bytes(image(SHEET).flop().png().toBuffer())],
    ['unlike this weapon', () => sheet(sheetOf(STROKE.slice(0, 6)))],
    ['give the grip of each pose', () => ['debug_hammer', 'attack', 'a.png']],
    ['there are 5 grips', () => melee(sheetGrips(5))],
    ["grip 4, at (390, 3), isn't on pose 4", () => melee(sheetGrips(12).with(3, [390, 3]))],
    ['grips[1] must be two numbers', () => melee([[1, 2], [3]])],
  ])('%s', async (problem, argsOf) => {
    const folder = builtArt();
    await expect(importCommand([...(await argsOf()), '--out', folder])).rejects.toThrow(problem);
    expect(hashesIn(folder)).toEqual(hashesIn(RIG_ART));
  });
});

test.each([
  '[[1, 2], [3.5, 4]]',
  '\ufeff{\r\n\t"grips": [{"x": 1, "y": 2}, {"y": 4, "x": 3.5, "note": "é"}]\r\n}\r\n',
  '{"source_grip_annotations": [[1, 2], [3.5, 4]], "muzzles": [[9, 9], [9, 9]]}',
])('annotations are read from %j', (text) => {
  expect(readAnnotations(fileOf(text))).toEqual({
    grips: [
      [1, 2],
      [3.5, 4],
    ],
  });
});

test('a firearm’s metadata.json is refused as annotations, as its muzzles are in frames', () => {
  const metadata = gripsFile({ muzzles: [[41, 51]], muzzles_from: 'rig' });
  expect(() => readAnnotations(metadata)).toThrow('in frames');
});
