import { Download } from './download';
import { DOWNLOAD_DEFAULTS, type DownloadOptions } from './options';
import { Queue } from './queue';

export interface Asset {
  url: string;
  bytes: number;
  /** In lower-case hexadecimal. */
  sha256: string;
}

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
