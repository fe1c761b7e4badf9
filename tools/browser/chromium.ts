import { existsSync } from 'node:fs';
import { chromium, type LaunchOptions } from '@playwright/test';
import which from 'which';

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

/** Software rendering, so that every machine draws the same picture, and none of the browser's own traffic. */
export function launchOptions(more: readonly string[] = []): LaunchOptions {
  return {
    executablePath: findBrowser(),
    args: [
      '--use-angle=swiftshader',
      '--enable-unsafe-swiftshader',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      ...more,
    ],
  };
}
