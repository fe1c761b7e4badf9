import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Document, Logger, NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { getGLPrimitiveCount, quantize } from '@gltf-transform/functions';
import { validateBytes } from 'gltf-validator';
import * as v from 'valibot';
import { type Manifest, type ModelRecord, SLOT_NAMES, SLOTS, type SlotName } from '../../src/content/slots';

export const MODELS_FOLDER = fileURLToPath(new URL('../../assets/models', import.meta.url));
export const QUIET = new Logger(Logger.Verbosity.SILENT);
export const io = new NodeIO().registerExtensions(ALL_EXTENSIONS).setLogger(QUIET);

const LISTING = v.record(v.picklist(SLOT_NAMES), v.object({ source: v.object({}) }));

export type Provenance = Pick<ModelRecord, 'muzzle' | 'source' | 'licence'>;

export function slotNamed(text: string): SlotName {
  const slot = SLOT_NAMES.find((name) => name === text.trim().toLowerCase());
  if (!slot) throw new Error(`no slot ${JSON.stringify(text)} (there are: ${SLOT_NAMES.join(', ')})`);
  return slot;
}

export function readManifest(folder: string = MODELS_FOLDER): Partial<Manifest> {
  const path = join(folder, 'manifest.json');
  try {
    const manifest: unknown = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
    // Another program's file of that name would be written over.
    if (!v.is(LISTING, manifest)) throw new Error("it doesn't list this game's models");
    return manifest as Partial<Manifest>;
  } catch (error) {
    throw new Error(`${path} is damaged (${(error as Error).message})`);
  }
}

/** The glTF validator's errors. */
export async function faultsOf(glb: Uint8Array): Promise<string[]> {
  const { messages } = (await validateBytes(glb)).issues;
  return messages.filter(({ severity }) => severity === 0).map(({ message, pointer }) => `${pointer}: ${message}`);
}

/** As drawn: a mesh counts once for each node that shows it. */
export function countTriangles(model: Document): number {
  return model
    .getRoot()
    .listNodes()
    .flatMap((node) => node.getMesh()?.listPrimitives() ?? [])
    .reduce((sum, primitive) => sum + getGLPrimitiveCount(primitive), 0);
}

/** Quantises a fitted model with WebP textures, and makes it the slot's. One that is refused changes nothing. */
export async function saveModel(
  slot: SlotName,
  model: Document,
  provenance: Provenance,
  folder: string = MODELS_FOLDER,
): Promise<ModelRecord> {
  const triangles = countTriangles(model);
  const most = SLOTS[slot].triangles;
  if (triangles > most) throw new Error(`it has ${triangles} triangles, and ${slot} takes ${most} at most`);
  await model.setLogger(QUIET).transform(quantize({ quantizeNormal: 8, quantizeTexcoord: 14 }));
  const glb = await io.writeBinary(model);
  const [fault] = await faultsOf(glb);
  if (fault) throw new Error(`the result isn't valid glTF (${fault})`);

  const record = {
    sha256: createHash('sha256').update(glb).digest('hex'),
    bytes: glb.length,
    triangles,
    ...provenance,
  };
  const records = { ...readManifest(folder), [slot]: record };
  const ordered = Object.fromEntries(SLOT_NAMES.map((name) => [name, records[name]]));
  mkdirSync(folder, { recursive: true });
  replace(join(folder, `${slot}.glb`), glb);
  replace(join(folder, 'manifest.json'), `${JSON.stringify(ordered, null, 2)}\n`);
  return record;
}

function replace(path: string, content: string | Uint8Array): void {
  writeFileSync(`${path}.new`, content);
  renameSync(`${path}.new`, path);
}
