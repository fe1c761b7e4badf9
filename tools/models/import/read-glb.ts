import { readFileSync, statSync } from 'node:fs';
import type { Document } from '@gltf-transform/core';
import * as v from 'valibot';
import { io } from '../store';

export const MOST_BYTES = 64_000_000;
export const TOO_LARGE = `it is larger than the limit of ${MOST_BYTES / 1e6} MB`;

/** Bytes before the JSON: the file's header and the first chunk's. */
const HEADERS = 20;

const COMPRESSIONS = new Map([
  ['KHR_draco_mesh_compression', 'Draco'],
  ['EXT_meshopt_compression', 'meshopt'],
  ['KHR_meshopt_compression', 'meshopt'],
  ['KHR_texture_basisu', 'KTX2'],
]);

const list = <Item extends v.GenericSchema>(item: Item) => v.optional(v.array(item), []);
const RESOURCE = v.object({ uri: v.optional(v.string()) });

/** As much of the JSON as has to be known before the rest is read. */
const OUTLINE = v.object({
  asset: v.object({ copyright: v.fallback(v.optional(v.string()), undefined) }),
  extensionsUsed: list(v.string()),
  extensionsRequired: list(v.string()),
  buffers: list(RESOURCE),
  images: list(RESOURCE),
  bufferViews: list(v.object({ buffer: v.number(), byteOffset: v.optional(v.number(), 0), byteLength: v.number() })),
});
type Outline = v.InferOutput<typeof OUTLINE>;

export interface Glb {
  model: Document;
  copyright?: string;
}

/** Reads this one file, and nothing that it points to. */
export async function readGlb(path: string): Promise<Glb> {
  const bytes = readBytes(path);
  checkHeader(bytes);
  const jsonEnd = HEADERS + bytes.readUInt32LE(12);
  const outline = readOutline(bytes.subarray(HEADERS, jsonEnd));
  checkSelfContained(outline);
  checkViews(outline, bytes.length - jsonEnd - 8);
  try {
    return { model: await io.readBinary(new Uint8Array(bytes)), copyright: outline.asset.copyright };
  } catch (error) {
    throw new Error(`it isn't readable glTF (${(error as Error).message})`);
  }
}

function readBytes(path: string): Buffer {
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file) throw new Error('there is no such file');
  if (!file.isFile()) throw new Error("it isn't a file");
  if (file.size === 0) throw new Error('it is empty');
  if (file.size > MOST_BYTES) throw new Error(TOO_LARGE);
  return readFileSync(path);
}

function checkHeader(bytes: Buffer): void {
  const start = bytes.toString('utf8', 0, 64);
  if (start.trimStart().startsWith('{')) throw new Error('it is .gltf text: export it as a binary .glb');
  if (!start.startsWith('glTF')) throw new Error("it isn't a GLB file");
  if (bytes.length < HEADERS) throw new Error('it is truncated');
  const [version, length] = [bytes.readUInt32LE(4), bytes.readUInt32LE(8)];
  if (version !== 2) throw new Error(`it is glTF ${version}, and only glTF 2 is read`);
  if (bytes.length < length) throw new Error(`it is truncated (${bytes.length} of ${length} bytes)`);
}

function readOutline(json: Buffer): Outline {
  try {
    return v.parse(OUTLINE, JSON.parse(json.toString()));
  } catch {
    throw new Error('its JSON chunk is damaged');
  }
}

function checkSelfContained({ extensionsUsed, extensionsRequired, buffers, images }: Outline): void {
  for (const extension of [...extensionsUsed, ...extensionsRequired]) {
    const compression = COMPRESSIONS.get(extension);
    if (compression) throw new Error(`it uses ${compression} compression: export it without`);
  }
  for (const { uri } of [...buffers, ...images]) {
    if (uri === undefined || uri.startsWith('data:')) continue;
    throw new Error(`it points outside itself, to ${JSON.stringify(uri.slice(0, 80))}: export it with all embedded`);
  }
}

function checkViews({ buffers, bufferViews }: Outline, binaryBytes: number): void {
  const inChunk = bufferViews.filter(({ buffer }) => buffers[buffer]?.uri === undefined);
  if (inChunk.some(({ byteOffset, byteLength }) => byteOffset + byteLength > binaryBytes)) {
    throw new Error('its binary chunk is truncated');
  }
}
