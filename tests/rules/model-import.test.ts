import { spawnSync } from 'node:child_process';
import { copyFileSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Document, getBounds, Primitive } from '@gltf-transform/core';
import { EXTMeshGPUInstancing, KHRMaterialsClearcoat, KHRTextureTransform } from '@gltf-transform/extensions';
import fc from 'fast-check';
import sharp from 'sharp';
import { PlaneGeometry, SphereGeometry, Triangle, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { importCommand } from '../../tools/models/import/command';
import { inThrees } from '../../tools/models/import/part';
import { MOST_BYTES } from '../../tools/models/import/read-glb';
import { io, readManifest } from '../../tools/models/store';
import {
  addPiece,
  block,
  contentsOf,
  emptyModel,
  fileOf,
  gun,
  gunless,
  modelOf,
  tank,
  tempFolder,
} from './model-import-fixtures';

async function imported(slot, content, ...flags) {
  const out = tempFolder();
  const line = await importCommand([slot, await fileOf(content), ...flags, '--out', out]);
  const root = (await io.read(join(out, `${slot}.glb`))).getRoot();
  const { min, max } = getBounds(root.getDefaultScene());
  const primitives = root.listMeshes().flatMap((mesh) => mesh.listPrimitives());
  return { line, root, primitives, bounds: [...min, ...max], record: readManifest(out)[slot] };
}

const near = (numbers) => numbers.map((number) => expect.closeTo(number, 2));
const cube = () => [block([1, 1, 1], [0, 0, 0])];
const primitiveOf = (node) => node.getMesh().listPrimitives()[0];
const TANK_BOUNDS = near([-0.5, 0, -1.2, 0.5, 0.8, 0.75]);

async function painted(model, background, width = 8, height = 8) {
  const image = await sharp({ create: { width, height, channels: 4, background } })
    .png()
    .toBuffer();
  return model.createMaterial().setBaseColorTexture(model.createTexture().setMimeType('image/png').setImage(image));
}

async function pixelAt(texture, [u, v]) {
  const { data, info } = await sharp(texture.getImage()).raw().toBuffer({ resolveWithObject: true });
  const at = (Math.floor(v * info.height) * info.width + Math.floor(u * info.width)) * info.channels;
  return [...data.subarray(at, at + 3)];
}

function expectOutwardFaces(primitive) {
  const read = (name, index) => new Vector3(...primitive.getAttribute(name).getElement(index, []));
  for (const indices of inThrees([...primitive.getIndices().getArray()])) {
    const face = new Triangle(...indices.map((index) => read('POSITION', index)));
    const facing = face.getNormal(new Vector3());
    expect(facing.dot(face.a)).toBeGreaterThan(0);
    expect(facing.dot(read('NORMAL', indices[0]))).toBeGreaterThan(0.99);
  }
}

describe('a vehicle', () => {
  test('in one piece has the same fit and muzzle after any quarter turn, offset and scale', async () => {
    const offset = fc.double({ min: -50, max: 50, noNaN: true });
    const scales = fc.integer({ min: -30, max: 30 }).map((power) => 1.25 ** power);
    const turns = fc.integer({ min: 0, max: 3 });
    const property = fc.asyncProperty(turns, fc.tuple(offset, offset, offset), scales, async (turn, at, scale) => {
      const shapes = tank().map((shape) =>
        shape
          .rotateY((turn * Math.PI) / 2)
          .translate(...at)
          .scale(scale, scale, scale),
      );
      const { bounds, record } = await imported('keeper', modelOf(shapes));
      expect(bounds).toEqual(TANK_BOUNDS);
      expect(record.muzzle).toEqual({ height: 0.65, reach: 1.2 });
    });
    await fc.assert(property, { seed: 4, numRuns: 24 });
  });

  test('in pieces is baked through its nodes', async () => {
    const model = modelOf(gunless(), (hull, model) => {
      hull.addChild(addPiece(model, [gun(0, -1.8)]).setTranslation([0, 0, -0.6]));
      hull.setRotation([0, Math.SQRT1_2, 0, Math.SQRT1_2]).setScale([-3, 3, 3]).setTranslation([9, 8, 7]);
    });
    const { bounds, line, primitives } = await imported('anvil', model);
    expect([bounds, primitives.length]).toEqual([TANK_BOUNDS, 1]);
    expect(line).toContain('front was -x');
  });

  test('is told by a gun that ends above its hull, and not by a leaning aerial', async () => {
    const aerial = block([0.03, 2, 0.03], [0, 1, 0]).rotateX(0.8).translate(0, 1.5, 0.5);
    const { line } = await imported('keeper', modelOf([...gunless(), gun(-0.6, -1.4), aerial]));
    expect(line).toContain('front was -z');
  });

  test('with no gun, or one at each end, needs --front', async () => {
    await expect(imported('keeper', modelOf(gunless()))).rejects.toThrow(/no barrel.*--front/);
    await expect(imported('keeper', modelOf([...tank(), gun(0.6, 2.3)]))).rejects.toThrow(/both -z and \+z.*--front/);
    const { line, record } = await imported('keeper', modelOf(gunless()), '--front', '-z');
    expect(line).toContain('guessed');
    expect(record.muzzle).toEqual({ height: 0.56, reach: 0.75 });
  });
});

describe('another model', () => {
  test('faces +z unless --front says otherwise, and is fitted whole', async () => {
    const frontOf = async (...flags) => {
      const { primitives, bounds, record } = await imported('pickup-cog', modelOf(tank()), ...flags);
      expect([bounds[2], bounds[5], record.muzzle]).toEqual([...near([-0.55, 0.55]), undefined]);
      const positions = primitives[0].getAttribute('POSITION');
      return Math.sign(positions.getElement(positions.getCount() - 1, [])[2]);
    };
    expect([await frontOf(), await frontOf('--front', '-z')]).toEqual([1, -1]);
  });

  test.each([
    ['mirrored', (node) => node.setScale([-1, 1, 1])],
    ['without normals', (node) => primitiveOf(node).setAttribute('NORMAL', null)],
  ])('%s has its faces and normals outward', async (_name, change) => {
    expectOutwardFaces((await imported('beacon', modelOf(cube(), change))).primitives[0]);
  });

  test('made of a strip becomes triangles', async () => {
    const corners = [1, 1, 1, -1, 1, -1, -1, -1, 1, 1, -1, -1];
    const model = modelOf(cube(), (node, model) => {
      const primitive = primitiveOf(node).setMode(Primitive.Mode.TRIANGLE_STRIP).setAttribute('NORMAL', null);
      primitive.setAttribute('TEXCOORD_0', null).getAttribute('POSITION').setArray(new Float32Array(corners));
      primitive.setIndices(model.createAccessor().setArray(new Uint16Array([0, 1, 2, 3, 0, 1])));
    });
    const { record, primitives } = await imported('beacon', model);
    expect(record.triangles).toBe(4);
    expectOutwardFaces(primitives[0]);
  });

  test('keeps every GPU instance', async () => {
    const model = modelOf(cube(), (node, model) => {
      const places = model.createAccessor().setType('VEC3');
      const instances = model.createExtension(EXTMeshGPUInstancing).createInstancedMesh();
      places.setArray(new Float32Array([0, 0, 0, 0, 1, 0]));
      node.setExtension('EXT_mesh_gpu_instancing', instances.setAttribute('TRANSLATION', places));
    });
    expect((await imported('beacon', model)).bounds).toEqual(near([-0.65, 0, -0.65, 0.65, 2.6, 0.65]));
  });

  test('stands as its joints rest, and loses its skin, animation, morphs, camera and extras', async () => {
    const model = modelOf(cube(), (node, model) => {
      const filled = (type, Kind, values) =>
        model
          .createAccessor()
          .setType(type)
          .setArray(new Kind(Array(36).fill(values).flat()));
      const joint = model.createNode().setScale([1, 2, 1]).setCamera(model.createCamera());
      model.getRoot().getDefaultScene().addChild(joint);
      node.setSkin(model.createSkin().addJoint(joint)).setScale([9, 1, 1]).setExtras({ note: 1 });
      primitiveOf(node)
        .setAttribute('JOINTS_0', filled('VEC4', Uint8Array, [0, 0, 0, 0]))
        .setAttribute('WEIGHTS_0', filled('VEC4', Float32Array, [1, 0, 0, 0]))
        .addTarget(model.createPrimitiveTarget().setAttribute('POSITION', filled('VEC3', Float32Array, [1, 0, 0])));
      model.createAnimation();
    });
    const { root, bounds, primitives } = await imported('beacon', model);
    expect(bounds).toEqual(near([-0.65, 0, -0.65, 0.65, 2.6, 0.65]));
    expect([root.listSkins(), root.listAnimations(), root.listCameras(), primitives[0].listTargets()].flat()).toEqual(
      [],
    );
    expect(root.listNodes().map((node) => node.getExtras())).toEqual([{}]);
    expect(primitives[0].listSemantics().sort()).toEqual(['NORMAL', 'POSITION']);
  });
});

describe('materials', () => {
  test('of plain colour become one, and each piece keeps its colour', async () => {
    const colours = ['100', '010', '001', '110', '011', '101'].map((bits) => [...bits].map(Number));
    const model = emptyModel();
    for (const [i, colour] of colours.entries()) {
      addPiece(model, [block([1, 1, 1], [0, i * 2, 0])], model.createMaterial().setBaseColorFactor([...colour, 1]));
    }
    const { primitives } = await imported('beacon', model);
    expect(primitives).toHaveLength(1);
    const uvs = primitives[0].getAttribute('TEXCOORD_0');
    const chart = primitives[0].getMaterial().getBaseColorTexture();
    for (const [i, colour] of colours.entries()) {
      expect(await pixelAt(chart, uvs.getElement(i * 24, []))).toEqual(colour.map((share) => share * 255));
    }
  });

  test('are made plain, with WebP textures no larger than the slot takes', async () => {
    const model = emptyModel();
    const material = (await painted(model, '#ff000080', 1200, 600)).setAlphaMode('BLEND');
    material.setExtension('KHR_materials_clearcoat', model.createExtension(KHRMaterialsClearcoat).createClearcoat());
    const moved = model
      .createExtension(KHRTextureTransform)
      .createTransform()
      .setScale([0.5, 0.25])
      .setOffset([0.5, 0]);
    material.getBaseColorTextureInfo().setExtension('KHR_texture_transform', moved);
    addPiece(model, cube(), material);
    const { root, primitives } = await imported('pickup-bell', model);
    const names = root.listExtensionsUsed().map(({ extensionName }) => extensionName);
    expect(names.sort()).toEqual(['EXT_texture_webp', 'KHR_mesh_quantization']);
    const stored = await sharp(root.listTextures()[0].getImage()).metadata();
    expect(stored).toMatchObject({ format: 'webp', width: 512, height: 256, hasAlpha: true });
    expect(primitives[0].getMaterial().getAlphaMode()).toBe('MASK');
    const uvs = primitives[0].getAttribute('TEXCOORD_0');
    expect([...uvs.getMinNormalized([]), ...uvs.getMaxNormalized([])]).toEqual(near([0.5, 0, 1, 0.25]));
  });

  test('that are opaque keep the colour beneath an unused alpha channel', async () => {
    const model = emptyModel();
    addPiece(model, cube(), await painted(model, '#00ff0000', 600, 600));
    const [, green] = await pixelAt((await imported('pickup-bell', model)).root.listTextures()[0], [0.5, 0.5]);
    expect(green).toBeGreaterThan(245);
  });

  test('keep vertex colours, and a stored model can be imported again', async () => {
    const model = modelOf(cube(), (node, model) => {
      const colours = new Uint8Array(Array(36).fill([255, 0, 51, 255]).flat());
      const accessor = model.createAccessor().setType('VEC4').setArray(colours).setNormalized(true);
      primitiveOf(node).setAttribute('COLOR_0', accessor);
    });
    addPiece(model, [block([1, 1, 1], [0, 1, 0])], await painted(model, 'blue'));
    const first = await imported('beacon', model);
    const second = await imported('beacon', Document.fromGraph(first.root.getGraph()));
    expect(second.bounds).toEqual(near(first.bounds));
    expect(second.primitives[0].getAttribute('COLOR_0').getElement(0, [])).toEqual(near([1, 0, 0.2]));
    expect(await pixelAt(second.root.listTextures()[0], [0.5, 0.5])).toEqual([0, 0, 255]);
  });

  test('may number four, where copies count once', async () => {
    const withTextures = async (colours) => {
      const model = emptyModel();
      for (const colour of colours) addPiece(model, cube(), await painted(model, colour));
      return imported('beacon', model);
    };
    expect((await withTextures(['red', 'blue', 'green', 'white', 'red'])).primitives).toHaveLength(4);
    await expect(withTextures(['red', 'blue', 'green', 'white', 'pink'])).rejects.toThrow('5 materials');
  });
});

test('the record has the file’s base name, its author and the best licence known', async () => {
  const model = modelOf(cube());
  expect((await imported('beacon', model)).record.licence).toBe('unstated');
  model.getRoot().getAsset().copyright = 'CC-BY-4.0';
  expect((await imported('beacon', model)).record.licence).toBe('CC-BY-4.0');
  const { record } = await imported('beacon', model, '--licence', 'CC0-1.0', '--author', 'Ada');
  expect([record.licence, record.source]).toEqual(['CC0-1.0', { kind: 'import', name: 'model.glb', author: 'Ada' }]);
});

describe('a refusal', () => {
  function glbOf(json) {
    const text = JSON.stringify({ asset: { version: '2.0' }, ...json });
    const chunk = Buffer.from(text.padEnd(Math.ceil(text.length / 4) * 4));
    const header = new Uint32Array([0x46546c67, 2, 20 + chunk.length, chunk.length, 0x4e4f534a]);
    return Buffer.concat([Buffer.from(header.buffer), chunk]);
  }
  const changed = (change) => fileOf(modelOf(cube(), (node, model) => change(primitiveOf(node), model)));
  const withImage = (primitive, model) => {
    const texture = model.createTexture().setMimeType('image/png').setImage(new Uint8Array(40));
    primitive.setMaterial(model.createMaterial().setBaseColorTexture(texture));
  };
  const withIndices = (primitive, model) =>
    primitive.setIndices(model.createAccessor().setArray(new Uint16Array([0, 1, 99])));
  async function oversized() {
    const path = await fileOf('');
    truncateSync(path, MOST_BYTES + 1);
    return path;
  }

  test.each([
    ['no such file', () => join(tempFolder(), 'missing.glb')],
    ["isn't a file", tempFolder],
    ['is empty', () => fileOf('')],
    ['limit of 64 MB', oversized],
    ["isn't a GLB", () => fileOf('solid tank')],
    ['.gltf text', () => fileOf('\uFEFF {"asset":{"version":"2.0"}}')],
    ['it is truncated', async () => fileOf((await io.writeBinary(modelOf(cube()))).slice(0, -9))],
    ['binary chunk is truncated', () => fileOf(glbOf({ buffers: [{}], bufferViews: [{ buffer: 0, byteLength: 8 }] }))],
    ['JSON chunk is damaged', () => fileOf(glbOf({ buffers: 3 }))],
    ['"tank.bin"', () => fileOf(glbOf({ buffers: [{ uri: 'tank.bin' }] }))],
    ['outside itself', () => fileOf(glbOf({ images: [{ uri: 'https://example.invalid/data:paint.png' }] }))],
    ['Draco', () => fileOf(glbOf({ extensionsUsed: ['KHR_draco_mesh_compression'] }))],
    ['meshopt', () => fileOf(glbOf({ extensionsUsed: ['EXT_meshopt_compression'] }))],
    ['KTX2', () => fileOf(glbOf({ extensionsUsed: ['KHR_texture_basisu'] }))],
    ['ACME_magic', () => fileOf(glbOf({ extensionsRequired: ['ACME_magic'] }))],
    ['it has no triangles', () => fileOf(new Document())],
    ['no triangles', () => changed((primitive) => primitive.setMode(Primitive.Mode.LINES))],
    ["vertex that isn't there", () => changed(withIndices)],
    ["aren't finite", () => changed((primitive) => primitive.getAttribute('POSITION').setElement(1, [0, NaN, 0]))],
    ['is flat', () => fileOf(modelOf([new PlaneGeometry().rotateX(0.5).rotateY(0.5)]))],
    ['takes 650 at most', () => fileOf(modelOf([new SphereGeometry()]))],
    ["texture isn't a readable", () => changed(withImage)],
  ])('says %s, and changes nothing', async (reason, file) => {
    const out = tempFolder();
    await importCommand(['environment-bush', await fileOf(modelOf(cube())), '--out', out]);
    const before = contentsOf(out);
    await expect(importCommand(['environment-bush', await file(), '--out', out])).rejects.toThrow(reason);
    expect(contentsOf(out)).toEqual(before);
  });

  test.each([
    ['keeper', 'use "SLOT FILE.glb'],
    ['boat a.glb', 'no slot "boat"'],
    ['keeper a.glb --front up', `--front can't be "up"`],
    ['keeper a.glb --size 2', '--size'],
  ])('of "%s" says what is wrong', async (line, reason) => {
    await expect(importCommand([...line.split(' '), '--out', tempFolder()])).rejects.toThrow(reason);
  });

  test('spares an original that lies where the result would go', async () => {
    const out = tempFolder();
    copyFileSync(await fileOf(modelOf(tank())), join(out, 'keeper.glb'));
    const before = contentsOf(out);
    const link = join(tempFolder(), 'link');
    symlinkSync(out, link, 'junction');
    for (const folder of [out, link])
      await expect(importCommand(['keeper', join(out, 'keeper.glb'), '--out', folder])).rejects.toThrow('written over');
    expect(contentsOf(out)).toEqual(before);
  });

  test('warns of a set that is too heavy to wait for', async () => {
    const out = tempFolder();
    const args = ['keeper', await fileOf(modelOf(tank())), '--out', out];
    expect(await importCommand(args)).not.toContain('warning');
    writeFileSync(join(out, 'manifest.json'), JSON.stringify({ anvil: { bytes: 1_400_000, source: {} } }));
    expect(await importCommand(args)).toMatch(/\nwarning: the models that play waits for .* over their 1400 kB$/);
  });

  test.each(['<<<<<<< HEAD', 'null', '{"name":"my app"}'])('blames the manifest %s by name', async (text) => {
    const out = tempFolder();
    writeFileSync(join(out, 'manifest.json'), text);
    await expect(importCommand(['keeper', await fileOf(modelOf(tank())), '--out', out])).rejects.toThrow(
      'manifest.json is damaged',
    );
  });

  test('is one line on stderr, and exit status 2', async () => {
    const args = ['tools/models/import.ts', 'keeper', await fileOf(modelOf(gunless())), '--out', tempFolder()];
    const options = { cwd: new URL('../..', import.meta.url), encoding: 'utf8' };
    const { status, stdout, stderr } = spawnSync(process.execPath, ['--import', 'tsx', ...args], options);
    expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(/^models:import: .*--front.*\n$/)]);
  });
});
