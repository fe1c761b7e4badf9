import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { getBounds } from '@gltf-transform/core';
import { expect, onTestFinished, test } from 'vitest';
import { MAIN_SLOTS, PICKUP_SLOTS, SLOT_NAMES, SLOTS, VEHICLE_SLOTS } from '../../src/content/slots';
import { modelModeName } from '../../src/ui/text/names';
import { buildModel } from '../../tools/models/recipes';
import { countTriangles, faultsOf, io, MODELS_FOLDER, readManifest } from '../../tools/models/store';

const manifest = readManifest();
const fileOf = (slot) => new Uint8Array(readFileSync(join(MODELS_FOLDER, `${slot}.glb`)));
const weight = (slots) => slots.reduce((sum, slot) => sum + fileOf(slot).length, 0);

test('there is one file and one record for each slot', () => {
  expect(Object.keys(manifest)).toEqual(SLOT_NAMES);
  const files = readdirSync(MODELS_FOLDER).filter((name) => name.endsWith('.glb'));
  expect(files.sort()).toEqual(SLOT_NAMES.map((slot) => `${slot}.glb`).sort());
});

test.each(SLOT_NAMES)('%s is valid glTF, in the stored format, and as its record says', async (slot) => {
  const glb = fileOf(slot);
  expect(await faultsOf(glb)).toEqual([]);
  const model = await io.readBinary(glb);
  const root = model.getRoot();
  expect(manifest[slot]).toMatchObject({
    sha256: createHash('sha256').update(glb).digest('hex'),
    bytes: glb.length,
    triangles: countTriangles(model),
    licence: expect.stringMatching(/\S/),
  });
  expect(manifest[slot].triangles).toBeLessThanOrEqual(SLOTS[slot].triangles);
  const required = root.listExtensionsRequired().map(({ extensionName }) => extensionName);
  expect(required).toContain('KHR_mesh_quantization');
  expect(['KHR_mesh_quantization', 'EXT_texture_webp']).toEqual(expect.arrayContaining(required));
  for (const texture of root.listTextures()) {
    expect(texture.getMimeType()).toBe('image/webp');
    expect(Math.max(...texture.getSize())).toBeLessThanOrEqual(SLOTS[slot].texture);
  }
  expect(getBounds(root.listScenes()[0]).min[1]).toBeCloseTo(0, 1);
});

test.each(VEHICLE_SLOTS)('the muzzle of %s is at the front of the model', async (slot) => {
  const { min, max } = getBounds((await io.readBinary(fileOf(slot))).getRoot().listScenes()[0]);
  const { height, reach } = manifest[slot].muzzle;
  expect(reach).toBeCloseTo(-min[2], 1);
  expect(height).toBeGreaterThan(max[1] / 3);
  expect(height).toBeLessThan(max[1]);
});

test('play waits for 1.4 MB of models at most, and all weigh 3.5 MB at most', () => {
  expect(weight(MAIN_SLOTS)).toBeLessThanOrEqual(1_400_000);
  expect(weight(SLOT_NAMES)).toBeLessThanOrEqual(3_500_000);
});

test('a script rebuilds its committed model byte for byte', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'beaconhold-models-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const slot = [...PICKUP_SLOTS, ...SLOT_NAMES].find((name) => manifest[name].source.kind === 'script');
  expect(await buildModel(slot, folder)).toEqual(manifest[slot]);
});

test('the switch says Tripo only when every model is from there', () => {
  const from = (...kinds) => kinds.map((kind) => ({ source: { kind } }));
  expect(modelModeName('detailed', from('tripo', 'tripo'))).toBe('Tripo 3D');
  expect(modelModeName('detailed', from('tripo', 'script'))).toBe('Detailed 3D');
  expect(modelModeName('code', from('tripo'))).toBe('Three.js');
});
