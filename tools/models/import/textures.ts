import type { Document, Material, Texture } from '@gltf-transform/core';
import { EXTTextureWebP } from '@gltf-transform/extensions';
import sharp from 'sharp';
import { createMaterial, type MapName, type Surface } from './materials';

/** sharp's names for PNG, JPEG, WebP and AVIF. */
const FORMATS: readonly string[] = ['png', 'jpeg', 'webp', 'heif'];
const QUALITY = 88;

export function attachWebp(model: Document, material: Material, name: MapName, image: Uint8Array): void {
  model.createExtension(EXTTextureWebP).setRequired(true);
  material[`set${name}Texture`](model.createTexture().setMimeType('image/webp').setImage(image));
}

/** Blended transparency becomes a mask. `side` is the most pixels along a texture. */
export async function texturedMaterial(model: Document, surface: Surface, side: number): Promise<Material> {
  const { material: source, factors, maps } = surface;
  const [red, green, blue, alpha] = factors.colour;
  const mode = source?.getAlphaMode() ?? 'OPAQUE';
  const material = createMaterial(model, { ...factors, colour: [red, green, blue, mode === 'MASK' ? alpha : 1] });
  material.setDoubleSided(source?.getDoubleSided() ?? false).setNormalScale(source?.getNormalScale() ?? 1);
  if (mode !== 'OPAQUE') material.setAlphaMode('MASK').setAlphaCutoff(source?.getAlphaCutoff() ?? 0.5);

  for (const { name, texture, info } of maps) {
    attachWebp(model, material, name, await toWebp(texture, side, name === 'BaseColor' && mode !== 'OPAQUE'));
    material[`get${name}TextureInfo`]()
      ?.setWrapS(info.getWrapS())
      .setWrapT(info.getWrapT())
      .setMagFilter(info.getMagFilter())
      .setMinFilter(info.getMinFilter());
  }
  return material;
}

async function toWebp(texture: Texture, side: number, keepAlpha: boolean): Promise<Uint8Array> {
  try {
    const image = sharp(texture.getImage() ?? new Uint8Array(), { ignoreIcc: true });
    const { format, width, height, hasAlpha } = await image.metadata();
    if (!FORMATS.includes(format)) throw new Error(`it is ${format}`);
    // Resizing blackens what is transparent, so an alpha channel that isn't used has to go first.
    const { data, info } = await (hasAlpha && !keepAlpha ? image.removeAlpha() : image)
      .toColourspace('srgb')
      .raw()
      .toBuffer({ resolveWithObject: true });
    // A small texture is often a chart of colours, which lossy coding would smear.
    const lossless = Math.max(width, height) <= side / 4;
    return await sharp(data, { raw: { width, height, channels: info.channels } })
      .resize(side, side, { fit: 'inside', withoutEnlargement: true })
      .webp({ quality: QUALITY, smartSubsample: true, lossless })
      .toBuffer();
  } catch (error) {
    throw new Error(`a texture isn't a readable PNG, JPEG, WebP or AVIF (${(error as Error).message})`);
  }
}
