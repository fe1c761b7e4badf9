import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { launchOptions } from '../browser/chromium';
import { Driver, twinOf } from '../browser/driver';
import { CONTACT_SHEETS, drawContacts } from './close-ups';
import { CONSTRUCTION_SCENES } from './construction-scenes';
import { SCENES as CAMPAIGN_SCENES, type Scene } from './scenes';
import { SIEGE_SCENES } from './siege-scenes';
import { WEAPON_SCENES } from './weapon-scenes';

const SCENES = { ...CAMPAIGN_SCENES, ...SIEGE_SCENES, ...WEAPON_SCENES, ...CONSTRUCTION_SCENES };

/** Writes `gallery/NAME.png` for the pictures named on the command line, or for all. */
const all = Object.keys({ ...SCENES, ...CONTACT_SHEETS });
const names = process.argv.length > 2 ? process.argv.slice(2) : all;
const server = await preview({ preview: { host: '127.0.0.1', port: 0 } });
const browser = await chromium.launch(launchOptions());

async function drawScene(
  { query, size: [width, height] = [1280, 720], touch, progress, act }: Scene,
  path: string,
): Promise<string> {
  const page = await browser.newPage({
    baseURL: server.resolvedUrls?.local[0],
    viewport: { width, height },
    hasTouch: touch,
    isMobile: touch,
  });
  page.setDefaultTimeout(120_000);
  page.on('pageerror', (error) => console.error(path, error));
  page.on('console', (message) => message.type() === 'error' && console.error(path, message.text()));

  const driver = new Driver(page);
  if (progress) await driver.remember(progress);
  await driver.open(`quality=high&${query}`);

  await act?.(driver, twinOf(query));
  const { drawCalls, triangles } = await driver.draw();
  await page.screenshot({ path, animations: 'disabled' });
  await page.close();
  return `${drawCalls} draw calls, ${triangles} triangles`;
}

try {
  for (const name of names) {
    const [scene, contacts, path] = [SCENES[name], CONTACT_SHEETS[name], `gallery/${name}.png`];
    if (scene) console.log(`${path}: ${await drawScene(scene, path)}`);
    else if (contacts) await drawContacts(browser, contacts, path).then(() => console.log(path));
    else throw new Error(`No picture "${name}". There are: ${all.join(', ')}`);
  }
} finally {
  await browser.close();
  await server.close();
}
