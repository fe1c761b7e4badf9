import sharp from 'sharp';
import type { Plugin } from 'vite';

/** The ground of `public/icon.svg`, and of the page. */
export const BACKGROUND = '#1b2016';

interface Icon {
  file: string;
  /** Pixels along a side. */
  size: number;
  /** Pixels of solid ground round the drawing, for a system that cuts out its own shape. */
  margin: number;
  /** In the web app manifest. Apple's icon has none, and is linked from the page. */
  purpose?: 'any' | 'maskable';
}

const APPLE_ICON: Icon = { file: 'icon-apple.png', size: 180, margin: 10 };

export const APP_ICONS: readonly Icon[] = [
  { file: 'icon-192.png', size: 192, margin: 0, purpose: 'any' },
  { file: 'icon-512.png', size: 512, margin: 0, purpose: 'any' },
  { file: 'icon-maskable.png', size: 512, margin: 64, purpose: 'maskable' },
];

function render({ size, margin }: Icon): Promise<Buffer> {
  const drawing = sharp('public/icon.svg').resize(size - 2 * margin);
  const ground = { background: BACKGROUND };
  if (margin > 0)
    drawing.flatten(ground).extend({ top: margin, right: margin, bottom: margin, left: margin, ...ground });
  return drawing.png().toBuffer();
}

export function renderIcons(): Plugin {
  return {
    name: 'beaconhold:icons',
    apply: 'build',
    transformIndexHtml: () => [
      { tag: 'link', attrs: { rel: 'apple-touch-icon', href: `./${APPLE_ICON.file}` }, injectTo: 'head' },
    ],
    async generateBundle() {
      for (const icon of [...APP_ICONS, APPLE_ICON])
        this.emitFile({ type: 'asset', fileName: icon.file, source: await render(icon) });
    },
  };
}
