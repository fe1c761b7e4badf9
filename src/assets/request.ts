export interface FileRequest {
  url: string;
  /** The size of the whole file. No header overrules it. */
  bytes: number;
  /** Where the wanted range starts. Null asks for the whole file, with no Range header. */
  from: number | null;
  rangeBytes: number;
  /** Milliseconds allowed for each `rangeBytes` of the answer. */
  timeout: number;
  /** Whether to bypass the HTTP cache. */
  fresh: boolean;
  /** Told how far into the file the answer has come. */
  progress: (reached: number) => void;
}

/** Some of a file, of exactly the length expected. */
export interface Piece {
  from: number;
  data: Uint8Array;
}

/** An answer that arrived, and is not what was asked for. */
class BadAnswer extends Error {}

/** The host counts ranges in other bytes than the file's, so only a request without one can succeed. */
export class UselessRanges extends BadAnswer {}

/** Asks once. Gives the range, or the whole file if the host sends that, or rejects with the cause as its message. */
export async function requestPiece(request: FileRequest): Promise<Piece> {
  const { url, bytes, from, rangeBytes, timeout, fresh, progress } = request;
  const connection = new AbortController();
  const startTimer = (): ReturnType<typeof setTimeout> => setTimeout(() => connection.abort(), timeout);
  let timer = startTimer();
  try {
    const end = Math.min((from ?? 0) + rangeBytes, bytes);
    const response = await fetch(url, {
      headers: from === null ? {} : { Range: `bytes=${from}-${end - 1}` },
      // Unlike 'no-store', 'reload' also replaces a bad copy in the cache.
      cache: fresh ? 'reload' : 'default',
      signal: connection.signal,
    });
    checkHead(response);

    const partial = from !== null && response.status === 206;
    const piece: Piece = { from: partial ? from : 0, data: new Uint8Array(partial ? end - from : bytes) };
    let rangesRead = 0;
    await readExactly(response, piece.data, (filled) => {
      progress(piece.from + filled);
      // A whole file gets as long for each range's worth as a range does, so it may be slow but can't trickle.
      if (Math.floor(filled / rangeBytes) === rangesRead) return;
      rangesRead = Math.floor(filled / rangeBytes);
      clearTimeout(timer);
      timer = startTimer();
    });
    return piece;
  } catch (error) {
    if (connection.signal.aborted) throw new Error(`the answer timed out after ${timeout} ms`);
    connection.abort();
    throw error instanceof BadAnswer ? error : new Error('the connection failed or was cut', { cause: error });
  } finally {
    clearTimeout(timer);
  }
}

function checkHead({ status, headers }: Response): void {
  if (status === 416) throw new UselessRanges('the host refused the range with status 416');
  if (status !== 200 && status !== 206) throw new BadAnswer(`the host answered with status ${status}`);
  if (/^text\/html/i.test(headers.get('Content-Type') ?? '')) throw new BadAnswer('the host sent an HTML page instead');
  if (status === 206 && (headers.get('Content-Encoding') ?? 'identity') !== 'identity') {
    throw new UselessRanges('the host sent a range of the compressed file');
  }
}

/** Fills `data` from the body. Reading stops at the first chunk too many, so an endless answer costs no memory. */
async function readExactly(response: Response, data: Uint8Array, onChunk: (filled: number) => void): Promise<void> {
  const reader = response.body?.getReader();
  let filled = 0;
  while (reader) {
    const { done, value } = await reader.read();
    if (done) break;
    if (filled + value.length > data.length) throw new BadAnswer(`the answer was longer than ${data.length} bytes`);
    data.set(value, filled);
    filled += value.length;
    onChunk(filled);
  }
  if (filled < data.length) throw new BadAnswer(`the answer was cut at ${filled} of ${data.length} bytes`);
}
