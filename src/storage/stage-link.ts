import { CUSTOM_LIMITS, type CustomStage } from '../content/custom-stage';
import { writeCustomStage } from '../sim/stages/notation';
import { STAGE_PARAMETER } from './link';
import { StageError } from './stage-error';
import { readStageFile, readStages } from './stage-text';

const VERSION = 1;
const FORM = /^(\d+)\.(.*)$/s;

/** A stage as a link's parameter: a version, a dot, and its text, deflated with a checksum, in base64url. */
export async function packStage(stage: CustomStage): Promise<string> {
  const deflated = new Blob([writeCustomStage(stage)]).stream().pipeThrough(new CompressionStream('deflate'));
  const base64 = btoa(String.fromCharCode(...new Uint8Array(await new Response(deflated).arrayBuffer())));
  return `${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** Rejects with a `StageError`. */
export async function unpackStage(packed: string, untitled: string): Promise<CustomStage> {
  if (packed.length > CUSTOM_LIMITS.link) throw tooBig();
  const [, version, body = ''] = FORM.exec(packed.trim()) ?? [];
  if (Number(version) > VERSION) throw new StageError('newerLink');
  if (Number(version) !== VERSION) throw new StageError('brokenLink');
  const bytes = await inflate(body).catch(() => {
    throw new StageError('brokenLink');
  });
  if (!bytes) throw tooBig();
  const [stage, another] = readStageFile(bytes, untitled);
  if (!stage || another) throw new StageError('brokenLink');
  return stage;
}

/** The stages in what a player pasted: their text, or a link on its own. Rejects with a `StageError`. */
export async function readPasted(text: string, untitled: string): Promise<CustomStage[]> {
  const query = /\s/.test(text.trim()) ? '' : text.trim().split(/[?#]/)[1];
  const packed = new URLSearchParams(query).get(STAGE_PARAMETER);
  return packed === null ? readStages(text, untitled) : [await unpackStage(packed, untitled)];
}

function tooBig(): StageError {
  return new StageError('bigLink', { most: CUSTOM_LIMITS.link, unpacked: CUSTOM_LIMITS.unpacked / 1000 });
}

/** Null as soon as it has grown past the limit. */
async function inflate(base64url: string): Promise<Uint8Array | null> {
  // A full stop or a bracket after a link is often taken for part of it.
  const base64 = base64url
    .replace(/[.,)!]+$/, '')
    .replaceAll('-', '+')
    .replaceAll('_', '/');
  const deflated = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const reader = new Blob([deflated]).stream().pipeThrough(new DecompressionStream('deflate')).getReader();
  const bytes = new Uint8Array(CUSTOM_LIMITS.unpacked);
  for (let length = 0; ; ) {
    const { done, value } = await reader.read();
    if (done) return bytes.subarray(0, length);
    if (length + value.length > bytes.length) return reader.cancel().then(() => null);
    bytes.set(value, length);
    length += value.length;
  }
}
