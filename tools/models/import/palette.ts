import { ColorUtils, type Document, type Material, TextureInfo } from '@gltf-transform/core';
import sharp from 'sharp';
import { createMaterial, type Factors, type MapName } from './materials';
import type { Part } from './part';
import { attachWebp } from './textures';

/** Pixels along a swatch. A slot has fewer triangles than its texture has room for swatches. */
const SWATCH = 4;

const srgb = (linear: number[]): number[] => ColorUtils.convertLinearToSRGB(linear, [0, 0, 0]);

const SWATCHES: [MapName, (factors: Factors) => number[]][] = [
  ['BaseColor', ({ colour }) => srgb(colour)],
  ['MetallicRoughness', ({ rough, metal }) => [0, rough, metal]],
  ['Emissive', ({ emissive }) => srgb(emissive)],
];

/** One opaque material for all parts of plain colour. It points each corner's uv at its swatch. */
export async function paletteMaterial(model: Document, parts: readonly Part[]): Promise<Material> {
  const keyOf = ({ surface }: Part): string => JSON.stringify(surface.factors);
  const distinct = new Map(parts.map((part) => [keyOf(part), part.surface.factors]));
  const [keys, colours] = [[...distinct.keys()], [...distinct.values()]];
  const doubleSided = parts.some(({ surface }) => surface.material?.getDoubleSided());
  const [only] = colours;
  if (only && colours.length === 1) return createMaterial(model, only).setDoubleSided(doubleSided);

  const columns = 2 ** Math.ceil(Math.log2(colours.length) / 2);
  for (const part of parts) {
    const index = keys.indexOf(keyOf(part));
    for (const { uv } of part.corners)
      uv.set((index % columns) + 0.5, Math.floor(index / columns) + 0.5).divideScalar(columns);
  }

  const glow = colours.some(({ emissive }) => emissive.some(Boolean)) ? 1 : 0;
  const material = createMaterial(model, { colour: [1, 1, 1, 1], emissive: [glow, glow, glow], metal: 1, rough: 1 });
  for (const [name, swatch] of SWATCHES) {
    if (name === 'Emissive' && !glow) continue;
    attachWebp(model, material, name, await chart(colours.map(swatch), columns));
    material[`get${name}TextureInfo`]()
      ?.setMinFilter(TextureInfo.MinFilter.NEAREST ?? null)
      .setMagFilter(TextureInfo.MagFilter.NEAREST ?? null);
  }
  return material.setDoubleSided(doubleSided);
}

function chart(swatches: readonly number[][], columns: number): Promise<Uint8Array> {
  const pixels = new Uint8ClampedArray(columns * columns * 3);
  pixels.set(swatches.flat().map((share) => share * 255));
  return sharp(pixels, { raw: { width: columns, height: columns, channels: 3 } })
    .resize(columns * SWATCH, columns * SWATCH, { kernel: 'nearest' })
    .webp({ lossless: true })
    .toBuffer();
}
