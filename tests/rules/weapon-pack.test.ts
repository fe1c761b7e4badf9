import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ANIMATIONS } from '../../src/content/weapons/animations';
import { WEAPON_IDS } from '../../src/content/weapons/names';
import { importCommand } from '../../tools/weapons/import/command';
import { exportCommand } from '../../tools/weapons/pack/command';
import { weaponContents } from '../../tools/weapons/pack/contents';
import { Draft } from '../../tools/weapons/pack/draft';
import { inventoryOf } from '../../tools/weapons/pack/inventory';
import { PACK } from '../../tools/weapons/pack/layout';
import { sourcesOf } from '../../tools/weapons/pack/sources';
import { validatePack } from '../../tools/weapons/pack/validate';
import { delaysOf, encodeGif } from '../../tools/weapons/pixels/gif';
import { blank, enlarge, fromHex, paletteOf, pixelsOf } from '../../tools/weapons/pixels/picture';
import { decode, decodePng, encodePng } from '../../tools/weapons/pixels/png';
import { sheetOf } from '../../tools/weapons/pixels/sheet';
import { jsonBytes, sha256 } from '../../tools/weapons/store/files';
import { readArt, saveArt } from '../../tools/weapons/store/store';
import { tempFolder } from './model-import-fixtures';
import { hashesIn, RIG_ART, repainted } from './weapon-files';

const root = mkdtempSync(join(tmpdir(), 'beaconhold-'));
const [art, pack] = [join(root, 'art'), join(root, 'pack')];
const read = (path) => readFileSync(join(pack, path));
const json = (path) => JSON.parse(read(path));
const PISTOL = 'weapons/bit_pistol/animations';
const LAUNCHER = 'weapons/usb_launcher/animations';
let artBefore = {};
const reload = (await readArt('usb_launcher', RIG_ART)).states[2].frames;
const backwards = [reload[0], ...reload.slice(1).reverse()];

// One pack serves every test. It has an imported state: the launcher's reload, backwards and at twice the size.
beforeAll(async () => {
  cpSync(RIG_ART, art, { recursive: true });
  const sheet = join(root, 'reload.png');
  writeFileSync(sheet, await encodePng(enlarge(sheetOf(backwards), 2)));
  await importCommand(['usb_launcher', 'reload', sheet, '--author', 'A. Maker', '--licence', 'CC0-1.0', '--out', art]);
  artBefore = hashesIn(art);
  await exportCommand([pack, '--from', art]);
}, 120_000);
afterAll(() => rmSync(root, { recursive: true }));

describe('the pack', () => {
  test('has 40 states and 206 frames, each with its files', () => {
    const files = Object.keys(hashesIn(pack));
    const count = (pattern) => files.filter((file) => pattern.test(file)).length;
    expect(count(/^weapons\/\w+\/animations\/\w+\/frames\/frame_0\d\.png$/)).toBe(206);
    expect(count(/\/(spritesheet\.png|spritesheet_4x\.png|preview_4x\.gif|metadata\.json)$/)).toBe(4 * 40);
    expect(count(/\/(final\/sprite\.png|all_animations_4x\.gif|_references\/approved_128x128(_4x)?\.png)$/)).toBe(
      4 * 12,
    );
    expect(count(/\/_sources\/\w+\.(png|json)$/)).toBe(2 * 27);
    expect(files.filter((file) => !/^weapons\/\w+\//.test(file)).sort()).toEqual([
      'previews/weapon_animation_board_attacks_3x.gif',
      'previews/weapon_animation_board_utility_3x.gif',
      'previews/weapon_animation_inventory.json',
      'previews/weapon_animation_reference_integrity.json',
      'previews/weapon_animation_validation.json',
      'weapon_animation_preview.html',
      'weapons/weapon_animation_sources.json',
      'weapons/weapons_manifest.json',
    ]);
    expect(json(PACK.validation)).toMatchObject({ passed: true, weapons: 12, states: 40, frames: 206 });
  });

  test('leaves the art as it was, and copies each sprite', () => {
    expect(hashesIn(art)).toEqual(artBefore);
    for (const id of WEAPON_IDS)
      expect(sha256(read(`weapons/${id}/final/sprite.png`))).toBe(artBefore[`${id}/sprite.png`]);
  });

  test('gives a weapon the same bytes again, and names no folder of this machine', async () => {
    const hammer = await readArt('debug_hammer', art);
    const again = await weaponContents(hammer, await sourcesOf(hammer));
    expect(again.size).toBe(33);
    for (const [path, bytes] of again) expect(read(path).equals(bytes), path).toBe(true);
    const texts = Object.keys(hashesIn(pack)).filter((file) => /\.(json|html)$/.test(file));
    expect(texts.filter((file) => read(file).includes(root) || read(file).includes(process.cwd()))).toEqual([]);
  });

  test.each([
    ['bit_pistol/animations/idle', 128, 128],
    ['supreme_compiler/animations/idle', 256, 256],
    ['bit_pistol/animations/fire', 384, 256],
    ['bit_pistol/animations/reload', 512, 256],
  ])('lays out %s as %i×%i', async (state, width, height) => {
    expect(await sharp(read(`weapons/${state}/spritesheet.png`)).metadata()).toMatchObject({ width, height });
  });

  test('describes a state', () => {
    expect(json('weapons/packet_machine_gun/animations/fire_loop/metadata.json')).toMatchObject({
      frames: 6,
      fps: 15,
      loop: true,
      grip: [64, 64],
      muzzle_neutral: [31, 51],
      axis: [expect.closeTo(-0.9304, 3), expect.closeTo(-0.3665, 3)],
      axis_degrees: -158.5,
      hit_frames: [0, 2, 4],
    });
    const recover = json('weapons/malware_scythe/animations/recover/metadata.json');
    expect(recover).toMatchObject({ loop: false, axis_degrees: -140.71, hit_frames: [] });
    expect(recover.source_grip_annotations).toEqual([64, 192, 320, 448, 576, 704].map((x) => [x, 192]));
  });

  test("tags the states in Aseprite's form, and each frame is where the atlas says", async () => {
    const { frames, meta } = json(`${PISTOL}/atlas.json`);
    expect(meta.frameTags.map(({ name, from, to }) => [name, from, to])).toEqual([
      ['idle', 0, 0],
      ['fire', 1, 6],
      ['reload', 7, 14],
    ]);
    const { frame, duration } = frames[9];
    const cell = sharp(read(`${PISTOL}/${meta.image}`)).extract({
      left: frame.x,
      top: frame.y,
      width: frame.w,
      height: frame.h,
    });
    expect((await decode(cell)).data.equals((await decodePng(read(`${PISTOL}/reload/frames/frame_02.png`))).data)).toBe(
      true,
    );
    expect(duration).toBe(100);
  });

  test("holds an imported state in the place of the rig's, with the artist's sheet and name", async () => {
    expect((await decodePng(read(`${LAUNCHER}/reload/frames/frame_01.png`))).data.equals(backwards[1].data)).toBe(true);
    expect(read(`${LAUNCHER}/_sources/reload_source.png`).equals(readFileSync(join(root, 'reload.png')))).toBe(true);
    const source = json(`${LAUNCHER}/_sources/reload_source.json`);
    expect(source).toMatchObject({ kind: 'import', author: 'A. Maker', licence: 'CC0-1.0', scale: 2 });
    expect(json(PACK.sources)).toContainEqual(source);
    expect(json(`${PISTOL}/_sources/fire_source.json`).origin).toMatch(/^Rendered from the project's rigs/);
  });
});

describe('validation', () => {
  const FRAME = `${PISTOL}/fire/frames/frame_02.png`;
  const GIF = `${PISTOL}/fire/preview_4x.gif`;
  const INK = fromHex('#13111e');
  const dot = (at, colour) => (bytes) => repainted(bytes, (old, x, y) => (x === at && y === at ? colour : old));
  const edited = (change) => (bytes) => jsonBytes({ ...JSON.parse(bytes), ...change });
  const gif =
    ({ order = [0, 1, 2, 3, 4, 5], fps = 14, zoom = 4, loop = false }) =>
    async () => {
      const { frames } = (await readArt('bit_pistol', art)).states[1];
      const shots = order.map((frame, i) => ({ picture: frames[frame], delay: delaysOf(6, fps)[i] }));
      return encodeGif(shots, { zoom, loop });
    };

  test.each([
    ['files', FRAME, 'is missing', () => undefined],
    ['files', FRAME, 'is damaged', (bytes) => bytes.subarray(0, 200)],
    ['sizes', FRAME, 'is 128×127, not 128×128', () => encodePng(blank(128, 127))],
    ['transparency', FRAME, 'is partly transparent at (5, 5)', dot(5, INK - 2 ** 31)],
    ['palette', FRAME, 'has #13111f at (5, 5)', dot(5, fromHex('#13111f'))],
    ['empty', FRAME, 'is empty', () => encodePng(blank(128, 128))],
    ['margins', FRAME, 'touches the edge', dot(127, INK)],
    ['duplicates', FRAME, 'is a duplicate of frame_01.png', () => read(`${PISTOL}/fire/frames/frame_01.png`)],
    ['references', `${PISTOL}/idle/frames/frame_00.png`, "isn't an exact copy", dot(5, INK)],
    ['references', `${PISTOL}/_references/approved_128x128.png`, "isn't the sprite", dot(5, INK)],
    ['sheets', `${PISTOL}/idle/spritesheet.png`, "isn't made of the frames", dot(5, INK)],
    ['enlargements', `${PISTOL}/idle/spritesheet_4x.png`, "isn't an exact enlargement", dot(5, INK)],
    ['enlargements', `${PISTOL}/_references/approved_128x128_4x.png`, "isn't an exact enlargement", dot(5, INK)],
    ['sizes', GIF, 'is 128×128, not 512×512', gif({ zoom: 1 })],
    ['gifs', GIF, 'has 5 frames, not 6', gif({ order: [0, 1, 2, 3, 4] })],
    ['gifs', GIF, 'repeats', gif({ loop: true })],
    ['gifs', GIF, "isn't at 14 fps", gif({ fps: 10 })],
    ['gifs', GIF, "doesn't show the frames", gif({ order: [0, 2, 1, 3, 4, 5] })],
    ['gifs', `${PISTOL}/all_animations_4x.gif`, 'has 6 frames, not 15', () => read(GIF)],
    ['gifs', 'previews/weapon_animation_board_utility_3x.gif', "doesn't loop", () => read(GIF)],
    ['metadata', `${PISTOL}/idle/metadata.json`, 'has the wrong grip', edited({ grip: [63, 64] })],
    ['metadata', `${PISTOL}/idle/metadata.json`, "hasn't a point for each frame", edited({ muzzles: [] })],
    ['atlases', `${PISTOL}/atlas.png`, "isn't made of the frames", dot(5, INK)],
    ['atlases', `${PISTOL}/atlas.json`, "doesn't describe the atlas", edited({ frames: [] })],
    ['hashes', 'weapons/bit_pistol/final/sprite.png', "doesn't have its recorded hash", dot(1, INK)],
    ['hashes', `${PISTOL}/_sources/fire_source.png`, "doesn't have the hash", dot(5, INK)],
  ])('%s: %s %s', async (check, file, problem, spoil) => {
    const whole = read(file);
    onTestFinished(() => writeFileSync(join(pack, file), whole));
    const broken = await spoil(whole);
    if (broken) writeFileSync(join(pack, file), broken);
    else rmSync(join(pack, file));
    const message = expect.stringContaining(`${file} ${problem}`);
    await expect(validatePack(pack, ['bit_pistol'])).rejects.toMatchObject({ check, message });
  });
});

describe('a failed export', () => {
  test.each([
    ['is empty', () => blank(128, 128)],
    ['is a duplicate of frame_00.png', (frames) => frames[0]],
  ])('names a frame that %s, and leaves the earlier pack whole', async (problem, spoil) => {
    const spoilt = tempFolder();
    cpSync(art, spoilt, { recursive: true });
    const pistol = await readArt('bit_pistol', spoilt);
    pistol.states[1].frames[3] = spoil(pistol.states[1].frames);
    await saveArt([pistol], spoilt);
    const before = hashesIn(pack);
    await expect(exportCommand([pack, '--from', spoilt])).rejects.toThrow(
      `${PISTOL}/fire/frames/frame_03.png ${problem}`,
    );
    expect(hashesIn(pack)).toEqual(before);
  });

  test('names a sprite that was altered', async () => {
    const spoilt = tempFolder();
    cpSync(art, spoilt, { recursive: true });
    cpSync(join(art, 'usb_launcher/sprite.png'), join(spoilt, 'bit_pistol/sprite.png'));
    await expect(exportCommand([pack, '--from', spoilt])).rejects.toThrow("sprite.png doesn't have its recorded hash");
  });
});

describe("other people's files", () => {
  function put(folder, files) {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
  }

  function publish(folder, texts, force = false) {
    const files = new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]));
    const draft = new Draft(folder);
    try {
      for (const [path, bytes] of files) draft.write(path, bytes);
      draft.write(PACK.inventory, jsonBytes(inventoryOf(files)));
      draft.publish(force);
    } finally {
      draft.close();
    }
  }

  const textsIn = (folder) =>
    Object.fromEntries(
      Object.keys(hashesIn(folder))
        .filter((path) => path !== PACK.inventory)
        .map((path) => [path, readFileSync(join(folder, path), 'utf8')]),
    );

  test('stay, while what an earlier export wrote is replaced or removed', () => {
    const folder = tempFolder();
    publish(folder, { 'weapons/a': 'old', 'weapons/gone': 'old', 'weapons/edited': 'old' });
    const theirs = { 'notes.txt': 'mine', 'weapons/sword.png': 'mine', 'weapons/edited': 'mine' };
    put(folder, theirs);
    publish(folder, { 'weapons/a': 'new' });
    expect(textsIn(folder)).toEqual({ ...theirs, 'weapons/a': 'new' });
  });

  test.each([
    ['weapons/a', 'has been changed since it was exported'],
    ['weapons/more/b', "isn't from an export"],
    ['weapons/more', 'is in the way'],
    ['weapons/more/b/inside', 'is in the way'],
  ])('stop it at %s, which %s', (path, problem) => {
    const folder = tempFolder();
    publish(folder, { 'weapons/first': 'old', 'weapons/a': 'old' });
    put(folder, { [path]: 'mine' });
    const before = hashesIn(folder);
    expect(() => publish(folder, { 'weapons/first': 'new', 'weapons/a': 'new', 'weapons/more/b': 'new' })).toThrow(
      problem,
    );
    expect(hashesIn(folder)).toEqual(before);
  });

  test("are overwritten by force only at the pack's paths", () => {
    const folder = tempFolder();
    put(folder, { 'weapons/a': 'mine', 'weapons/b': 'mine' });
    publish(folder, { 'weapons/a': 'new' }, true);
    expect(textsIn(folder)).toEqual({ 'weapons/a': 'new', 'weapons/b': 'mine' });
  });

  test('outside the pack are safe from its inventory', () => {
    const folder = tempFolder();
    const inventory = jsonBytes(inventoryOf(new Map([['../notes.txt', Buffer.from('mine')]])));
    put(folder, { 'notes.txt': 'mine', [`pack/${PACK.inventory}`]: inventory });
    publish(join(folder, 'pack'), { a: 'new' }, true);
    expect(existsSync(join(folder, 'notes.txt'))).toBe(true);
  });

  test('a move that fails half way is undone', () => {
    const folder = tempFolder();
    publish(folder, { a: 'old', b: 'old' });
    const draft = new Draft(folder);
    for (const path of ['a', 'new/c', 'b']) draft.write(path, Buffer.from('new'));
    rmSync(join(draft.folder, 'b'));
    expect(() => draft.publish(false)).toThrow('ENOENT');
    draft.close();
    expect(textsIn(folder)).toEqual({ a: 'old', b: 'old' });
  });

  test('an abandoned draft leaves no folder', () => {
    const folder = tempFolder();
    new Draft(join(folder, 'new/pack')).close();
    expect(readdirSync(folder)).toEqual([]);
  });
});

describe('a GIF', () => {
  test('decodes to its pictures, whether they are opaque or not', async () => {
    const palette = paletteOf((await readArt('bit_pistol', RIG_ART)).sprite);
    const frames = fc.array(fc.array(fc.nat(palette.length), { minLength: 12, maxLength: 12 }), {
      minLength: 1,
      maxLength: 4,
    });
    const property = fc.asyncProperty(
      frames,
      fc.boolean(),
      fc.integer({ min: 1, max: 4 }),
      async (drawn, opaque, zoom) => {
        const shots = drawn.map((indices) => {
          const picture = blank(4, 3);
          pixelsOf(picture).set(indices.map((i) => palette[i] ?? (opaque ? palette[0] : 0)));
          return { picture, delay: 100 };
        });
        const { data } = await decode(sharp(encodeGif(shots, { zoom, loop: false }), { animated: true }));
        expect(data).toEqual(Buffer.concat(shots.map(({ picture }) => enlarge(picture, zoom).data)));
      },
    );
    await fc.assert(property, { seed: 6, numRuns: 30 });
  });

  test("lasts its state's time, to the nearest hundredth of a second", () => {
    for (const { frames, fps } of WEAPON_IDS.flatMap((id) => ANIMATIONS[id].clips)) {
      const total = delaysOf(frames, fps).reduce((sum, delay) => sum + delay);
      expect(Math.abs(total - (1000 * frames) / fps)).toBeLessThanOrEqual(5);
    }
  });
});
