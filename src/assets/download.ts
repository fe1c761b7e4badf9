import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Asset } from './downloader';
import type { DownloadOptions } from './options';
import { type Piece, requestPiece, UselessRanges } from './request';

/**
 * One file on its way. Each range has `attempts` tries, and so has the hash, which can't say which range was bad and
 * so starts the file again. That makes at most `attempts` squared requests for each range.
 */
export class Download {
  private useRanges = true;
  private reported = 0;

  constructor(
    private readonly asset: Asset,
    private readonly options: DownloadOptions,
    private readonly progress?: (bytesSoFar: number) => void,
  ) {}

  async run(): Promise<ArrayBuffer> {
    const file = new Uint8Array(this.asset.bytes);
    for (let pass = 1; ; pass++) {
      for (let held = 0; held < file.length; ) {
        const { from, data } = await this.fetchPiece(held, pass > 1);
        file.set(data, from);
        held = from + data.length;
      }
      // Pages served over plain http have no crypto.subtle.
      if (bytesToHex(sha256(file)) === this.asset.sha256) return file.buffer;
      await this.pauseOrGiveUp(pass, new Error('the file has the wrong SHA-256 hash'));
    }
  }

  private async fetchPiece(from: number, fresh: boolean): Promise<Piece> {
    const { rangeBytes, timeout, attempts } = this.options;
    for (let attempt = 1; ; attempt++) {
      // A browser may show a compressed range only as a network error. With no good range to lose, the last retry
      // therefore goes without one.
      const lastResort = from === 0 && attempt > 1 && attempt === attempts;
      try {
        return await requestPiece({
          url: this.asset.url,
          bytes: this.asset.bytes,
          from: this.useRanges && !lastResort ? from : null,
          rangeBytes,
          timeout,
          fresh: fresh || attempt > 1,
          progress: (reached) => this.report(reached),
        });
      } catch (error) {
        if (error instanceof UselessRanges) this.useRanges = false;
        await this.pauseOrGiveUp(attempt, error as Error);
      }
    }
  }

  private async pauseOrGiveUp(attempt: number, cause: Error): Promise<void> {
    const { attempts, pause } = this.options;
    if (attempt >= attempts) throw new Error(`Could not download ${this.asset.url}: ${cause.message}`, { cause });
    await new Promise((resume) => setTimeout(resume, pause * 2 ** (attempt - 1)));
  }

  private report(reached: number): void {
    if (reached <= this.reported) return;
    this.reported = reached;
    this.progress?.(reached);
  }
}
