import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { launchOptions } from '../browser/chromium';
import { Driver, twinOf } from '../browser/driver';
import { SCENES } from './scenes';

/** Writes `gallery/NAME.png` for the scenes named on the command line, or for all. */
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SCENES);
const server = await preview({ preview: { host: '127.0.0.1', port: 0 } });
const browser = await chromium.launch(launchOptions());

try {
  for (const name of names) {
    const scene = SCENES[name];
    if (!scene) throw new Error(`No scene "${name}". There are: ${Object.keys(SCENES).join(', ')}`);
    const [width, height] = scene.size ?? [1280, 720];
    const page = await browser.newPage({ baseURL: server.resolvedUrls?.local[0], viewport: { width, height } });
    page.setDefaultTimeout(120_000);
    page.on('pageerror', (error) => console.error(name, error));
    page.on('console', (message) => message.type() === 'error' && console.error(name, message.text()));

    const driver = new Driver(page);
    await driver.open(`quality=high&${scene.query}`);
    await scene.act?.(driver, twinOf(scene.query));
    const { drawCalls, triangles } = await driver.draw();
    await page.screenshot({ path: `gallery/${name}.png`, animations: 'disabled' });
    console.log(`gallery/${name}.png: ${drawCalls} draw calls, ${triangles} triangles`);
    await page.close();
  }
} finally {
  await browser.close();
  await server.close();
}
