import { type Accessor, Document, type Material, type Mesh, type Texture } from '@gltf-transform/core';
import { EXTTextureWebP, KHRMaterialsEmissiveStrength } from '@gltf-transform/extensions';
import type { Color, Vector2, Vector3 } from 'three';
import { weld } from './bake/weld';
import type { Part } from './shop/plan';

/** How many times brighter than its texture a lamp is. */
const GLOW_STRENGTH = 3;
const CLAMP_TO_EDGE = 33071;

export interface Vertex {
  at: Vector3;
  normal: Vector3;
  uv: Vector2;
  tint?: Color;
}

/** Three vertices to a triangle. */
export type PartMesh = Pick<Part, 'name' | 'copies'> & { vertices: readonly Vertex[] };

/** WebP files. */
export interface Maps {
  colour: Uint8Array;
  /** Roughness in green, metal in blue. */
  finish?: Uint8Array;
  glow?: Uint8Array;
  /** The colour's alpha dips where player two's colour goes. */
  livery?: boolean;
  /** The colour's alpha cuts out leaves. */
  cutOut?: boolean;
}

function materialOf(model: Document, { colour, finish, glow, livery, cutOut }: Maps): Material {
  const texture = (image: Uint8Array): Texture => model.createTexture().setImage(image).setMimeType('image/webp');
  const material = model.createMaterial().setBaseColorTexture(texture(colour));
  if (finish) material.setMetallicRoughnessTexture(texture(finish));
  else material.setMetallicFactor(0);
  if (livery) material.setExtras({ livery });
  if (cutOut) material.setAlphaMode('MASK').setDoubleSided(true);
  material.getBaseColorTextureInfo()?.setWrapS(CLAMP_TO_EDGE).setWrapT(CLAMP_TO_EDGE);
  if (!glow) return material;
  const strength = model
    .createExtension(KHRMaterialsEmissiveStrength)
    .createEmissiveStrength()
    .setEmissiveStrength(GLOW_STRENGTH);
  return material
    .setEmissiveTexture(texture(glow))
    .setEmissiveFactor([1, 1, 1])
    .setExtension('KHR_materials_emissive_strength', strength);
}

function meshOf(model: Document, { name, vertices }: PartMesh, material: Material): Mesh {
  const { unique, indices } = weld(vertices, ({ at, normal, uv, tint }) =>
    [...at, ...normal.clone().multiplyScalar(40).round(), ...uv, ...(tint ?? [])].join(),
  );
  const accessor = (type: 'VEC2' | 'VEC3', read: (vertex: Vertex) => Iterable<number>): Accessor =>
    model
      .createAccessor()
      .setType(type)
      .setArray(Float32Array.from(unique.flatMap((vertex) => [...read(vertex)])));
  const primitive = model
    .createPrimitive()
    .setMaterial(material)
    .setIndices(model.createAccessor().setArray(indices))
    .setAttribute(
      'POSITION',
      accessor('VEC3', ({ at }) => at),
    )
    .setAttribute(
      'NORMAL',
      accessor('VEC3', ({ normal }) => normal),
    )
    .setAttribute(
      'TEXCOORD_0',
      accessor('VEC2', ({ uv }) => uv.clone().clampScalar(0, 1)),
    );
  if (unique[0]?.tint)
    primitive.setAttribute(
      'COLOR_0',
      accessor('VEC3', ({ tint }) => tint ?? []),
    );
  return model.createMesh(name).addPrimitive(primitive);
}

/** One material, one mesh for each part, and one node for each copy, with its rigging as the node's extras. */
export function assemble(parts: readonly PartMesh[], maps: Maps): Document {
  const model = new Document();
  model.createBuffer();
  model.createExtension(EXTTextureWebP).setRequired(true);
  const scene = model.createScene();
  const material = materialOf(model, maps);
  for (const part of parts) {
    const mesh = meshOf(model, part, material);
    for (const { matrix, rigging } of part.copies)
      scene.addChild(
        model
          .createNode()
          .setMesh(mesh)
          .setMatrix(matrix.toArray())
          .setExtras({ ...rigging }),
      );
  }
  model.getRoot().setDefaultScene(scene);
  return model;
}
