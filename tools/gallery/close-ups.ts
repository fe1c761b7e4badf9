import { mkdirSync } from 'node:fs';
import type { Browser, Page } from '@playwright/test';
import sharp from 'sharp';
import { createServer } from 'vite';
import type { ModelMode } from '../../src/content/choices';
import { RAIDER_KINDS, TOWER_KINDS } from '../../src/content/siege/names';
import { MAIN_SLOTS, PICKUP_SLOTS, SCENERY_SLOTS, type SlotName } from '../../src/content/slots';
import { WEAPON_IDS } from '../../src/content/weapons/names';
import type { Showroom } from './showroom/page';

declare const showroom: Showroom;

const FRONT = Math.PI - 0.65;
const BACK = 0.6;

/** Takes one picture in the showroom, and returns its URL. */
type Shot = (page: Page) => Promise<string>;

interface Contacts {
  shots: readonly Shot[];
  columns: number;
}

const from = (slots: readonly SlotName[], yaw: number): Shot[] =>
  slots.map((slot) => (page) => page.evaluate((shot) => showroom.shoot(...shot), [slot, yaw] as const));

/** Each tower at its lowest rank, and beside that at its highest. */
const towers = (mode: ModelMode): Shot[] =>
  TOWER_KINDS.flatMap((kind) =>
    [1, 100].map(
      (level): Shot =>
        (page) =>
          page.evaluate((shot) => showroom.shootTower(...shot), [kind, level, mode] as const),
    ),
  );

const raiders = (yaw: number): Shot[] =>
  RAIDER_KINDS.map((kind) => (page) => page.evaluate((shot) => showroom.shootRaider(...shot), [kind, yaw] as const));

const weapons = (yaw: number): Shot[] =>
  WEAPON_IDS.map((id) => (page) => page.evaluate((shot) => showroom.shootWeapon(...shot), [id, yaw] as const));

export const CONTACT_SHEETS: Record<string, Contacts> = {
  'models-front': { shots: from(MAIN_SLOTS, FRONT), columns: 3 },
  'models-back': { shots: from(MAIN_SLOTS, BACK), columns: 3 },
  'models-supplies': { shots: from(PICKUP_SLOTS, FRONT + 0.25), columns: 5 },
  'models-scenery': { shots: [...from(SCENERY_SLOTS, FRONT), ...from(SCENERY_SLOTS, BACK)], columns: 3 },
  'models-raiders': { shots: raiders(FRONT), columns: 5 },
  'models-raiders-back': { shots: raiders(BACK), columns: 5 },
  'models-weapons': { shots: [...weapons(2), ...weapons(-0.3)], columns: 6 },
  'models-towers': { shots: towers('detailed'), columns: 6 },
  'models-towers-code': { shots: towers('code'), columns: 6 },
};

/** Writes one picture of several models, each close up. */
export async function drawContacts(browser: Browser, { shots, columns }: Contacts, path: string): Promise<void> {
  const server = await createServer({
    logLevel: 'error',
    optimizeDeps: { noDiscovery: true },
    server: { host: '127.0.0.1', port: 0, watch: null },
  });
  const page = await browser.newPage();
  try {
    await server.listen();
    await page.goto(`${server.resolvedUrls?.local[0]}tools/gallery/showroom/index.html`, { timeout: 120_000 });
    const pictures: Buffer[] = [];
    for (const shot of shots) {
      const url = await shot(page);
      pictures.push(Buffer.from(await (await fetch(url)).arrayBuffer()));
    }
    mkdirSync('gallery', { recursive: true });
    await sharp(pictures, { join: { across: columns } }).toFile(path);
  } finally {
    await page.close();
    await server.close();
  }
}
