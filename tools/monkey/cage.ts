import type { Page, Request } from '@playwright/test';
import { hashText } from '../../src/sim/random';
import { UNDRAWN } from '../browser/undrawn';
import { mockFiles } from './files';

/**
 * The page's own dice follow the seed, and its stopwatch gains two seconds at each press, so that a result's guard against
 * a held fire key is over however quick the machine is. The software renderer is spared painting the page and the field.
 */
const furnishings = (seed: string): string => `
  let dice = ${hashText(seed)};
  Math.random = () => (dice = (Math.imul(dice, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const now = performance.now.bind(performance);
  let gained = 0;
  performance.now = () => now() + gained;
  for (const type of ['keydown', 'pointerdown', 'gamepadconnected']) addEventListener(type, () => (gained += 2000), true);
  ${UNDRAWN}
  addEventListener('DOMContentLoaded', () => { document.body.style.opacity = 0; });`;

/** Milliseconds that any one action may take. A busy machine is slow, and only a hang is a fault. */
const PATIENCE = 120_000;

/** Keeps a page to its site, and collects what goes wrong in it. */
export class Cage {
  readonly faults: string[] = [];
  private readonly pending = new Set<Request>();

  private constructor(private readonly page: Page) {}

  static async around(page: Page, site: string, seed: string): Promise<Cage> {
    const cage = new Cage(page);
    const { faults, pending } = cage;
    const { origin } = new URL(site);
    page.setDefaultTimeout(PATIENCE);
    await page.addInitScript(furnishings(seed));
    await mockFiles(page);
    await page.context().route(
      (url) => url.origin !== origin,
      (route) => {
        faults.push(`A request left the site: ${route.request().url()}`);
        return route.abort();
      },
    );
    page.on('pageerror', (error) => faults.push(`Page error: ${error.stack ?? error.message}`));
    page.on('console', (message) => message.type() === 'error' && faults.push(`Console error: ${message.text()}`));
    page.on('request', (request) => request.url().startsWith(origin) && pending.add(request));
    page.on('requestfinished', (request) => pending.delete(request));
    page.on('requestfailed', (request) => pending.delete(request));
    page.on('domcontentloaded', () => pending.clear());
    // A reload may cut this short.
    page.on('popup', (popup) => popup.close().catch(() => {}));
    return cage;
  }

  /**
   * Waits for the files that are on their way, and says whether there were any. A script is still to run when it has
   * arrived, so this also waits for as long as the page says that it is busy.
   */
  async settle(): Promise<boolean> {
    const busy = this.page.locator('[aria-busy="true"], .pending').first();
    const isBusy = (await busy.count()) > 0;
    const waited = isBusy || this.pending.size > 0;
    if (isBusy) await busy.waitFor({ state: 'detached' });
    while (this.pending.size > 0) await this.page.waitForTimeout(20);
    return waited;
  }
}
