import { Document, type GLTF, type Material, type Primitive, PropertyType } from '@gltf-transform/core';
import { dedup, weld } from '@gltf-transform/functions';
import { SLOTS, type SlotName } from '../../../src/content/slots';
import { QUIET } from '../store';
import { MAPS } from './materials';
import { paletteMaterial } from './palette';
import type { Corner, Part } from './part';
import { texturedMaterial } from './textures';

/** Each is a draw call. */
const MOST_MATERIALS = 4;

/** A new document with one mesh and a primitive for each material, so that nothing else of the file's gets in. */
export async function assemble(parts: readonly Part[], slot: SlotName): Promise<Document> {
  const groups = groupByMaterial(parts);
  if (groups.length > MOST_MATERIALS) {
    throw new Error(
      `it has ${groups.length} materials with its plain colours merged, and the limit is ${MOST_MATERIALS}`,
    );
  }
  const model = new Document().setLogger(QUIET);
  model.createBuffer();
  const mesh = model.createMesh(slot);
  model.getRoot().setDefaultScene(model.createScene().addChild(model.createNode(slot).setMesh(mesh)));
  for (const group of groups) {
    const { surface } = group[0];
    const material = surface.mapping
      ? await texturedMaterial(model, surface, SLOTS[slot].texture)
      : await paletteMaterial(model, group);
    const corners = group.flatMap((part) => part.corners);
    mesh.addPrimitive(createPrimitive(model, corners, material));
  }
  return model.transform(weld(), dedup({ propertyTypes: [PropertyType.TEXTURE] }));
}

/** Parts of plain colour make one group. */
function groupByMaterial(parts: readonly Part[]): [Part, ...Part[]][] {
  const groups = new Map<Material | null, [Part, ...Part[]]>();
  for (const part of parts) {
    const key = part.surface.mapping ? part.surface.material : null;
    const group = groups.get(key);
    if (group) group.push(part);
    else groups.set(key, [part]);
  }
  return [...groups.values()];
}

function createPrimitive(model: Document, corners: readonly Corner[], material: Material): Primitive {
  const primitive = model.createPrimitive().setMaterial(material);
  const add = (name: string, type: GLTF.AccessorType, read: (corner: Corner) => number[]): void => {
    const array = new Float32Array(corners.flatMap(read));
    primitive.setAttribute(name, model.createAccessor().setType(type).setArray(array));
  };
  add('POSITION', 'VEC3', ({ position }) => position.toArray());
  add('NORMAL', 'VEC3', ({ normal }) => normal.toArray());
  if (MAPS.some((name) => material[`get${name}Texture`]())) add('TEXCOORD_0', 'VEC2', ({ uv }) => uv.toArray());
  if (corners.some(({ colour }) => colour)) {
    const channels = material.getAlphaMode() === 'MASK' ? [0, 1, 2, 3] : [0, 1, 2];
    add('COLOR_0', channels.length === 4 ? 'VEC4' : 'VEC3', ({ colour }) =>
      channels.map((channel) => Math.min(1, Math.max(0, colour?.[channel] ?? 1))),
    );
  }
  return primitive;
}
