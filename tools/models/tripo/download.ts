import { MOST_BYTES, TOO_LARGE } from '../import/read-glb';
import { connectionFailure, Failure, mayPass, retrying, type Wait } from './retry';

/** Milliseconds, which is about as long as the link lasts. */
const TIME_LIMIT = 300_000;

/** It isn't given the key, so it can't send it. `base` is the API's, which may be a mock without https. */
export async function download(link: string, base: string, wait: Wait): Promise<Buffer> {
  const url = URL.canParse(link) ? new URL(link) : undefined;
  if (!url || (url.protocol !== 'https:' && url.origin !== new URL(base).origin)) {
    throw new Error("its model's link isn't an https URL");
  }
  const bytes = await retrying(() => fetchBytes(url), mayPass, wait);
  // A proxy's page, say. Were it kept, no rerun would fetch the model.
  if (bytes.toString('latin1', 0, 4) !== 'glTF') throw new Error("the download isn't a GLB");
  return bytes;
}

async function fetchBytes(url: URL): Promise<Buffer> {
  const fail = (error: unknown): never => {
    throw connectionFailure(error);
  };
  const { ok, status, headers, body } = await fetch(url, { signal: AbortSignal.timeout(TIME_LIMIT) }).catch(fail);
  if (!ok || !body) {
    await body?.cancel();
    throw new Failure(`the download answered HTTP ${status}`, status, headers.get('retry-after'));
  }
  const reader = body.getReader();
  const chunks: Uint8Array[] = [];
  for (let bytes = 0; bytes <= MOST_BYTES; ) {
    const { done, value } = await reader.read().catch(fail);
    if (done) return Buffer.concat(chunks);
    chunks.push(value);
    bytes += value.length;
  }
  await reader.cancel();
  throw new Error(TOO_LARGE);
}
