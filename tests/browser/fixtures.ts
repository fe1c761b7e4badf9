import { test as base, expect } from '@playwright/test';
import sharp from 'sharp';
import { preview } from 'vite';

import { Driver } from '../../tools/browser/driver';
import { UNDRAWN } from '../../tools/browser/undrawn';

export { twinOf } from '../../tools/browser/driver';
export { expect };

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

class Player extends Driver {
  /** Draw calls are mocked unless a test sets this before it opens the game. */
  drawn = false;

  async visit(query) {
    if (!this.drawn) await this.page.addInitScript(UNDRAWN);
    await super.visit(query);
  }

  /** As cheap to draw as can be, unless the query says otherwise. */
  open(query) {
    return super.open(`quality=low&models=code&${query}`);
  }

  /** The field alone, small and raw. */
  async picture() {
    expect(this.drawn, 'set drawn, or the field is blank').toBe(true);
    await this.draw();
    const png = await this.page.screenshot({ style: 'main, #signs { opacity: 0 }' });
    return sharp(png).resize(80, 45).removeAlpha().raw().toBuffer();
  }

  /** The mean difference of a channel, from 0 to 255, between the field now and an earlier picture. */
  async differenceFrom(earlier) {
    return (
      (await this.picture()).reduce((sum, value, index) => sum + Math.abs(value - earlier[index]), 0) / earlier.length
    );
  }

  async start(query) {
    await this.open(query);
    await expect(this.button('Start')).toBeFocused();
    await this.page.keyboard.press('Enter');
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Presses Restart in the menu that is open, twice if the run has scored. */
  async restart(how = 'click') {
    const { score } = await this.summary();
    await this.button('Restart stage')[how]();
    if (score === 0) return;
    await this.readQuestion();
    await this.button('Lose this run?')[how]();
  }

  dialog(name) {
    return this.page.getByRole('dialog', { name });
  }

  /** Lets a siege's camera settle, and returns the middle of its field in the window. */
  async middle() {
    await this.step(180);
    await this.draw();
    const { x, y, width, height } = await this.page.locator('.clearing').boundingBox();
    return [x + width / 2, y + height / 2];
  }

  async tank(seat = 0) {
    return (await this.summary()).players[seat];
  }
}

export const test = base.extend({
  // Served from a sub-path, on any free port.
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await preview({ configFile: false, base: '/arcade/', preview: { host: '127.0.0.1', port: 0 } });
      await use(server.resolvedUrls.local[0]);
      await server.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),

  excused: /$^/,

  // Every test fails on a console error, a failed request, or a request to anywhere else.
  game: async ({ page, baseURL, excused }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'console',
      (message) => message.type() === 'error' && !excused.test(message.text()) && faults.push(message.text()),
    );
    page.on('request', (request) => {
      if (![baseURL, 'data:', 'blob:'].some((start) => request.url().startsWith(start))) faults.push(request.url());
    });
    await use(new Player(page));
    expect(faults).toEqual([]);
  },
});
