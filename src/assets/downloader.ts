import { Download } from './download';
import { Queue } from './queue';

export interface Asset {
  url: string;
  bytes: number;
  /** In lower-case hexadecimal. */
  sha256: string;
}

export interface DownloadOptions {
  /** Files under way together. Each has one request open at most. */
  atOnce: number;
  /** Bytes asked for in one request. */
  rangeBytes: number;
  /** Milliseconds for one range, or for each range's worth of a file that is sent whole. */
  timeout: number;
  /** Tries for each range, and for a file whose hash is wrong. */
  attempts: number;
  /** Milliseconds before the first retry. It doubles for each further one. */
  pause: number;
}

export const DOWNLOAD_DEFAULTS: Readonly<DownloadOptions> = {
  atOnce: 4,
  rangeBytes: 256 * 1024,
  timeout: 20_000,
  attempts: 3,
  pause: 250,
};

/** Fetches files from any static host, a few at once, starting them in the order asked. */
export class Downloader {
  private readonly options: DownloadOptions;
  private readonly queue: Queue;

  constructor(options: Partial<DownloadOptions> = {}) {
    this.options = { ...DOWNLOAD_DEFAULTS, ...options };
    this.queue = new Queue(this.options.atOnce);
  }

  /**
   * Gives bytes of the asset's size and hash, or rejects with an error that names the URL and the last cause.
   * Progress only rises and never passes `asset.bytes`: it stands still while bytes are fetched a second time.
   */
  fetch(asset: Asset, progress?: (bytesSoFar: number) => void): Promise<ArrayBuffer> {
    return this.queue.run(() => new Download(asset, this.options, progress).run());
  }
}
