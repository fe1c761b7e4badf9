import { mkdirSync } from 'node:fs';
import type { Browser } from '@playwright/test';
import sharp from 'sharp';
import { createServer } from 'vite';
import { MAIN_SLOTS, PICKUP_SLOTS, SCENERY_SLOTS, type SlotName } from '../../src/content/slots';
import type { Shoot } from './showroom/page';

declare const shoot: Shoot;

const FRONT = Math.PI - 0.65;
const BACK = 0.6;

interface Contacts {
  shots: readonly (readonly [SlotName, yaw: number])[];
  columns: number;
}

const from = (slots: readonly SlotName[], yaw: number): Contacts['shots'] => slots.map((slot) => [slot, yaw]);

export const CONTACT_SHEETS: Record<string, Contacts> = {
  'models-front': { shots: from(MAIN_SLOTS, FRONT), columns: 3 },
  'models-back': { shots: from(MAIN_SLOTS, BACK), columns: 3 },
  'models-supplies': { shots: from(PICKUP_SLOTS, FRONT + 0.25), columns: 5 },
  'models-scenery': { shots: [...from(SCENERY_SLOTS, FRONT), ...from(SCENERY_SLOTS, BACK)], columns: 3 },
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
      const url = await page.evaluate(([slot, yaw]) => shoot(slot, yaw), shot);
      pictures.push(Buffer.from(await (await fetch(url)).arrayBuffer()));
    }
    mkdirSync('gallery', { recursive: true });
    await sharp(pictures, { join: { across: columns } }).toFile(path);
  } finally {
    await page.close();
    await server.close();
  }
}
