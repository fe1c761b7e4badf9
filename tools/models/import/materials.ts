import {
  type Accessor,
  type Document,
  type Material,
  type Primitive,
  PropertyType,
  type Texture,
  type TextureInfo,
  type vec3,
  type vec4,
} from '@gltf-transform/core';
import type { Transform } from '@gltf-transform/extensions';
import { dedup, metalRough } from '@gltf-transform/functions';
import { Matrix3 } from 'three';

/** The maps that are kept, as glTF-Transform's getters and setters name them. */
export const MAPS = ['BaseColor', 'MetallicRoughness', 'Normal', 'Emissive'] as const;
export type MapName = (typeof MAPS)[number];

export interface SourceMap {
  name: MapName;
  texture: Texture;
  info: TextureInfo;
}

/** Linear, as in glTF. */
export interface Factors {
  colour: vec4;
  emissive: vec3;
  metal: number;
  rough: number;
}

/** What is kept of a primitive's material. One without maps is a plain colour. */
export interface Surface {
  material: Material | null;
  factors: Factors;
  maps: SourceMap[];
  /** The texture coordinates that all of `maps` use. */
  mapping?: { uvs: Accessor; transform: Matrix3 };
}

const MATT_WHITE: Factors = { colour: [1, 1, 1, 1], emissive: [0, 0, 0], metal: 0, rough: 1 };

/** Converts specular-glossiness materials, and makes one of those that are alike. */
export async function simplifyMaterials(model: Document): Promise<void> {
  if (model.hasExtension('KHR_materials_pbrSpecularGlossiness')) await model.transform(metalRough());
  await model.transform(dedup({ propertyTypes: [PropertyType.TEXTURE, PropertyType.MATERIAL] }));
}

/** The stored format has one set of texture coordinates, so a map laid out unlike the first is left out. */
export function surfaceOf(primitive: Primitive): Surface {
  const material = primitive.getMaterial();
  if (!material) return { material, factors: MATT_WHITE, maps: [] };
  const factors: Factors = {
    colour: material.getBaseColorFactor(),
    emissive: material.getEmissiveFactor(),
    metal: material.getExtension('KHR_materials_unlit') ? 0 : material.getMetallicFactor(),
    rough: material.getRoughnessFactor(),
  };
  const all = MAPS.flatMap((name) => {
    const [texture, info] = [material[`get${name}Texture`](), material[`get${name}TextureInfo`]()];
    const mapping = info && mappingOf(primitive, info);
    return texture && info && mapping ? [{ name, texture, info, ...mapping }] : [];
  });
  const [mapping] = all;
  const maps = all.filter(({ uvs, transform }) => uvs === mapping?.uvs && transform.equals(mapping.transform));
  // A factor only scales its map: alone, it would make the whole surface glow or turn to metal.
  const lost = (name: MapName): boolean =>
    Boolean(material[`get${name}Texture`]()) && !maps.some((map) => map.name === name);
  if (lost('Emissive')) factors.emissive = MATT_WHITE.emissive;
  if (lost('MetallicRoughness')) factors.metal = MATT_WHITE.metal;
  return { material, factors, maps, mapping };
}

function mappingOf(primitive: Primitive, info: TextureInfo): Surface['mapping'] {
  const moved = info.getExtension<Transform>('KHR_texture_transform');
  const uvs = primitive.getAttribute(`TEXCOORD_${moved?.getTexCoord() ?? info.getTexCoord()}`);
  const transform = new Matrix3();
  if (moved) {
    transform.scale(...moved.getScale());
    transform.rotate(moved.getRotation());
    transform.translate(...moved.getOffset());
  }
  return uvs ? { uvs, transform } : undefined;
}

export function createMaterial(model: Document, { colour, emissive, metal, rough }: Factors): Material {
  const share = (value: number): number => Math.min(1, Math.max(0, value));
  return model
    .createMaterial()
    .setBaseColorFactor(colour.map(share) as vec4)
    .setEmissiveFactor(emissive.map(share) as vec3)
    .setMetallicFactor(share(metal))
    .setRoughnessFactor(share(rough));
}
