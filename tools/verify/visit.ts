import { setTimeout as sleep } from 'node:timers/promises';
import type { Frame, Page, Response } from '@playwright/test';
import { VERSION_TAG } from '../release/version';
import { PROBE } from './probe';

/** Milliseconds between two looks at the page. */
const POLL = 100;

/** A published page, open in a browser. */
export class Visit {
  readonly responses: Response[] = [];

  /** `patience` is the milliseconds allowed for each thing that is waited for. */
  constructor(
    readonly page: Page,
    private readonly patience: number,
  ) {
    page.setDefaultTimeout(patience);
    page.on('response', (response) => this.responses.push(response));
  }

  /** Gives the frame that holds the game, which may be the page's own. */
  async open(url: string): Promise<Frame> {
    await this.page.addInitScript(PROBE);
    const response = await this.page.goto(url, { waitUntil: 'domcontentloaded' });
    if (response && !response.ok()) throw new Error(`${url} answered with status ${response.status()}`);
    return this.until(
      () => this.findGame(),
      `neither the page nor a frame in it has a ${VERSION_TAG} tag: is the address right, and may the game be framed?`,
    );
  }

  /** Waits for `look` to give something, and fails with `failure` if it never does. */
  async until<T>(look: () => Promise<T | false | undefined>, failure: string): Promise<T> {
    for (const end = Date.now() + this.patience; ; await sleep(POLL)) {
      const found = await look();
      if (found) return found;
      if (Date.now() > end) throw new Error(failure);
    }
  }

  private async findGame(): Promise<Frame | undefined> {
    for (const frame of this.page.frames()) {
      try {
        // A lazy frame has no address, and loads only when it comes near the window.
        if (!frame.url()) await (await frame.frameElement()).evaluate((node: Element) => node.scrollIntoView());
        else if (await frame.evaluate(() => 'probe' in window && document.readyState === 'complete')) return frame;
      } catch {
        // The frame went elsewhere meanwhile. The next look sees what took its place.
      }
    }
  }
}
