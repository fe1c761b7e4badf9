import { existsSync } from 'node:fs';
import { type Browser, chromium, type LaunchOptions } from '@playwright/test';
import which from 'which';
import { SOFTWARE_RENDERERS } from '../../src/view/software';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** `CHROME_PATH`, or else a browser on the PATH, or else the one that Playwright installed. */
export function findBrowser(): string | undefined {
  const named = process.env.CHROME_PATH;
  if (named && !existsSync(named)) throw new Error(`CHROME_PATH names no file: ${named}`);
  const places = [named, ...NAMES.map((name) => which.sync(name, { nothrow: true })), chromium.executablePath()];
  return places.find((path): path is string => !!path && existsSync(path));
}

/**
 * For what checks behaviour, and never for what measures time. The page is composited without the software stand-in for
 * a graphics card, and the unseen address bar doesn't load its own pages: each costs seconds in every new window.
 */
export const THRIFT = ['--disable-gpu-compositing', '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup'];

/** The ANGLE backend that reaches a graphics card, such as `vulkan`, `gl-egl`, `metal` or `d3d11`. */
export const CARD = process.env.CHROME_GPU;

/** Software rendering unless a card is asked for, so that every machine draws the same picture. */
const RENDERING = CARD
  ? [`--use-angle=${CARD}`, '--enable-gpu', '--ignore-gpu-blocklist']
  : ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];

/** With none of the browser's own traffic. */
export function launchOptions(more: readonly string[] = []): LaunchOptions {
  return {
    executablePath: findBrowser(),
    args: [
      ...RENDERING,
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      ...more,
    ],
  };
}

/** WebGL's name for what draws. Throws if a card was asked for and none answers, as Chromium falls back unasked. */
export async function rendererOf(browser: Browser): Promise<string> {
  const page = await browser.newPage();
  const name: string | undefined = await page.evaluate(() => {
    const gl = document.createElement('canvas').getContext('webgl2');
    const info = gl?.getExtension('WEBGL_debug_renderer_info');
    return info ? gl?.getParameter(info.UNMASKED_RENDERER_WEBGL) : undefined;
  });
  await page.close();
  const found = name ?? 'no WebGL 2';
  if (CARD && (!name || SOFTWARE_RENDERERS.test(name)))
    throw new Error(`CHROME_GPU=${CARD} reaches no graphics card. It gives: ${found}`);
  return found;
}
