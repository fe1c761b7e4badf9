import sharp from 'sharp';
import type { Plugin } from 'vite';

/** Serves the weapons' atlases as lossless WebP: the same pixels, in half of the bytes. */
export function packAtlases(): Plugin {
  return {
    name: 'beaconhold:atlases',
    apply: 'build',
    enforce: 'pre',
    load: {
      filter: { id: /\/atlas\.png\?url/ },
      async handler(id) {
        const source = await sharp(id.replace(/\?.*/, '')).webp({ lossless: true }).toBuffer();
        return `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name: 'atlas.webp', source })}`;
      },
    },
  };
}
