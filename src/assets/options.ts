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
