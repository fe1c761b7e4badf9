import { type Document, getBounds } from '@gltf-transform/core';
import { Matrix4 } from 'three';
import { TOWER_KINDS, type TowerKind } from '../../../src/content/siege/names';
import { type ModelRecord, type Muzzle, SLOTS, type SlotName } from '../../../src/content/slots';
import { SUPPLY_KINDS, type SupplyKind } from '../../../src/content/supplies';
import { bake } from '../bake';
import type { Plan } from '../shop/plan';
import { saveModel } from '../store';
import { anvil } from './anvil';
import { beacon } from './beacon';
import { building } from './building';
import { bush } from './bush';
import { keeper } from './keeper';
import { lancer } from './lancer';
import { pickup } from './pickups';
import type { Vehicle } from './running-gear';
import { scrapper } from './scrapper';
import { skitter } from './skitter';
import { tower } from './towers';
import { tree } from './tree';

interface Recipe {
  /** Its file in this folder. */
  script: string;
  make(textureSize: number): Promise<{ model: Document; muzzle?: Muzzle }>;
}

/** Props are drawn facing +z, at any height. This turns one to face -z, and stands it on y = 0. */
function stand(model: Document): Document {
  for (const scene of model.getRoot().listScenes()) {
    const move = new Matrix4().makeScale(-1, 1, -1).setPosition(0, -getBounds(scene).min[1], 0);
    for (const node of scene.listChildren())
      node.setMatrix(new Matrix4().fromArray(node.getMatrix()).premultiply(move).toArray());
  }
  return model;
}

const vehicle = (draw: () => Vehicle): Recipe => ({
  script: draw.name,
  async make(size) {
    const { plan, muzzle } = draw();
    return { model: await bake(plan, size), muzzle };
  },
});
const solid = (draw: () => Plan, script: string = draw.name): Recipe => ({
  script,
  make: async (size) => ({ model: stand(await bake(draw(), size)) }),
});
const plant = (grow: (size: number) => Promise<Document>): Recipe => ({
  script: grow.name,
  make: async (size) => ({ model: await grow(size) }),
});

const PICKUPS = Object.fromEntries(
  SUPPLY_KINDS.map((kind) => [`pickup-${kind}`, solid(() => pickup(kind), 'pickups')]),
);

const TOWERS = Object.fromEntries(
  TOWER_KINDS.map((kind): [string, Recipe] => [
    `tower-${kind}`,
    { script: 'towers', make: async (size) => ({ model: await bake(tower(kind), size) }) },
  ]),
);

const RECIPES: Record<SlotName, Recipe> = {
  keeper: vehicle(keeper),
  scrapper: vehicle(scrapper),
  skitter: vehicle(skitter),
  lancer: vehicle(lancer),
  anvil: vehicle(anvil),
  beacon: solid(beacon),
  'environment-building': solid(building),
  'environment-tree': plant(tree),
  'environment-bush': plant(bush),
  ...(PICKUPS as Record<`pickup-${SupplyKind}`, Recipe>),
  ...(TOWERS as Record<`tower-${TowerKind}`, Recipe>),
};

/** The same scripts give the same bytes. */
export async function buildModel(slot: SlotName, folder?: string): Promise<ModelRecord> {
  const { script, make } = RECIPES[slot];
  const { model, muzzle } = await make(SLOTS[slot].texture);
  const source = { kind: 'script', name: `tools/models/recipes/${script}.ts` } as const;
  return saveModel(slot, model, { muzzle, source, licence: 'MIT' }, folder);
}
