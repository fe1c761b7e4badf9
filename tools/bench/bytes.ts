import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { LANGUAGES, type Language, type ModelMode } from '../../src/content/choices';
import { MAIN_SLOTS } from '../../src/content/slots';
import { seconds } from '../../src/content/time';
import { CATALOGUES } from '../../src/ui/text/catalogues';
import type { Driver } from '../browser/driver';
import { atMost, type Measure, type Row } from './lab';

/** In kB of 1,000 bytes. */
export const BYTE_TARGETS = { title: 300, detailed: 1800, code: 350, offline: 9000 };

const SITE = 'dist';

/** A browser fetches these beside the page, where a test can't see it. */
const UNSEEN = ['icon.svg', 'manifest.webmanifest'];

const isModel = (file: string): boolean => file.endsWith('.glb');
const isMainModel = (file: string): boolean => MAIN_SLOTS.some((slot) => file.startsWith(`assets/${slot}-`));

/** The weapons' models, and Siege's shop sheets and guide. They are asked for once Siege can be started. */
const isLate = (file: string): boolean => /^assets\/(mounted-rig|counters)-/.test(file);

function kilobytesOf(files: Iterable<string>): number {
  const sizes = [...new Set([...files, ...UNSEEN])].map((file) => {
    const content = readFileSync(join(SITE, file));
    return (/\.(html|js|css|svg|webmanifest)$/.test(file) ? gzipSync(content) : content).length;
  });
  return sizes.reduce((sum, size) => sum + size) / 1000;
}

/** Opens a link, and never answers a request for a file that is withheld. Every other file is added to the set. */
async function visit(driver: Driver, query: string, withheld: (file: string) => boolean): Promise<Set<string>> {
  const served = new Set<string>();
  await driver.page.route('**/*', (route) => {
    const file = /assets\/[^/]+$|[^/]+$/.exec(new URL(route.request().url()).pathname)?.[0] ?? 'index.html';
    if (withheld(file)) return;
    served.add(file);
    return route.continue();
  });
  await driver.visit(`quality=low&${query}`);
  return served;
}

async function total({ page }: Driver, served: Set<string>): Promise<number> {
  await page.evaluate(() => document.fonts.ready);
  // Nothing has been given up on.
  await expect(page.getByRole('alert')).toBeEmpty();
  const kilobytes = kilobytesOf(served);
  await page.unrouteAll();
  return kilobytes;
}

/** What a first visit fetches until the menu has been worked in a language, with the models and their script withheld. */
export async function titleBytes(driver: Driver, language: Language): Promise<number> {
  const { page } = driver;
  const text = CATALOGUES[language];
  const served = await visit(driver, `lang=${language}`, (file) => isModel(file) || file.includes('model-fetcher'));
  await page.getByRole('radio', { name: text.mode.endless }).check();
  await page.getByRole('button', { name: text.settings.title, exact: true }).press('Enter');
  await page.getByRole('dialog', { name: text.settings.title }).waitFor();
  return total(driver, served);
}

export interface Play {
  mode: 'classic' | 'siege';
  models: ModelMode;
  language: Language;
}

/** What a first visit fetches until a tank has driven, with the late files and all but the main models withheld. */
export async function playBytes(driver: Driver, { mode, models, language }: Play): Promise<number> {
  const { page } = driver;
  const text = CATALOGUES[language];
  const query = `mode=${mode}&models=${models}&lang=${language}`;
  const served = await visit(driver, query, (file) => isLate(file) || (isModel(file) && !isMainModel(file)));
  await page.getByRole('button', { name: text.action.start, exact: true }).press('Enter');
  await page.locator('.hud, .siege-hud').waitFor();
  await driver.step(seconds(4));
  const before = await driver.summary();
  await driver.hold('KeyW', seconds(0.5));
  expect((await driver.summary())?.players[0]?.y).not.toBe(before?.players[0]?.y);
  expect([...served].filter(isModel)).toHaveLength(models === 'code' ? 0 : MAIN_SLOTS.length);
  return total(driver, served);
}

/** The whole site, uncompressed. The service worker keeps all of it but itself. */
export function offlineBytes(): number {
  const entries = readdirSync(SITE, { recursive: true, encoding: 'utf8' }).map((name) => statSync(join(SITE, name)));
  return entries.reduce((sum, entry) => sum + (entry.isFile() ? entry.size : 0), 0) / 1000;
}

const row = (measure: string, found: number, target: number): Row => atMost(measure, found, target, ' kB', 1);

export const BYTES: Measure = {
  method:
    'Every file that an empty profile fetches, fonts and icons included, with text gzipped at level 6. The title is ' +
    'worked in each language with the models and their script withheld. Play is in the heaviest language: a tank ' +
    'drives with all but the six main models withheld, as are the weapons’ models and Siege’s shop sheets and guide. ' +
    'Offline is all of dist, uncompressed.',
  async take(lab) {
    const count = (use: (driver: Driver) => Promise<number>): Promise<number> =>
      lab.withPage({ viewport: { width: 800, height: 450 } }, use);
    let worst: { language: Language; found: number } = { language: 'en', found: 0 };
    for (const language of LANGUAGES) {
      const found = await count((driver) => titleBytes(driver, language));
      if (found > worst.found) worst = { language, found };
    }
    const { language } = worst;
    const play = (mode: Play['mode'], models: ModelMode): Promise<number> =>
      count((driver) => playBytes(driver, { mode, models, language }));
    return [
      row(`Bytes until the title answers (${language})`, worst.found, BYTE_TARGETS.title),
      row('Bytes that Classic waits for', await play('classic', 'detailed'), BYTE_TARGETS.detailed),
      row('The same, with code-built models', await play('classic', 'code'), BYTE_TARGETS.code),
      row('Bytes that Siege waits for', await play('siege', 'detailed'), BYTE_TARGETS.detailed),
      row('The same, with code-built models', await play('siege', 'code'), BYTE_TARGETS.code),
      row('Everything, for offline play', offlineBytes(), BYTE_TARGETS.offline),
    ];
  },
};
