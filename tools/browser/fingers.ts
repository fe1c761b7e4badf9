import type { Locator, Page } from '@playwright/test';

/** In CSS pixels of the window. */
export type Spot = [x: number, y: number];

export interface Fingers {
  /** Puts a finger down, or moves it. */
  put(id: number, spot: Spot): Promise<void>;
  lift(id: number): Promise<void>;
  cancel(): Promise<void>;
  /** A lone finger sweeps 120 px to the right in 60 ms, and lifts at speed. */
  flick(from: Spot): Promise<void>;
  /** Undoes a pinch that has zoomed the page, where a touch no longer lands on the spot that was measured. */
  unzoom(): Promise<void>;
}

interface Touch {
  id: number;
  x: number;
  y: number;
}

/** Emulated fingers, sent through the browser's own input pipeline. */
export async function fingersOn(page: Page): Promise<Fingers> {
  const devtools = await page.context().newCDPSession(page);
  const down = new Map<number, Touch>();
  const send = async (type: `touch${'Start' | 'Move' | 'End' | 'Cancel'}`, touchPoints: Touch[]): Promise<void> => {
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    // Moves are delivered with the next frame.
    await page.evaluate(() => new Promise(requestAnimationFrame));
  };
  return {
    put(id, [x, y]) {
      const type = down.has(id) ? 'touchMove' : 'touchStart';
      return send(type, [...down.set(id, { id, x, y }).values()]);
    },
    async lift(id) {
      await send('touchEnd', [down.get(id) as Touch]);
      down.delete(id);
    },
    cancel: () => send('touchCancel', []).then(() => down.clear()),
    // Stamped by hand, so that a slow machine makes the same gesture.
    async flick([x, y]) {
      const start = Date.now() / 1000 - 0.07;
      for (let step = 0; step <= 7; step++)
        await devtools.send('Input.dispatchTouchEvent', {
          type: step === 0 ? 'touchStart' : step < 7 ? 'touchMove' : 'touchEnd',
          touchPoints: step < 7 ? [{ x: x + 20 * step, y }] : [],
          timestamp: start + step / 100,
        });
    },
    async unzoom() {
      await devtools.send('Emulation.setPageScaleFactor', { pageScaleFactor: 1 });
    },
  };
}

export async function centreOf(control: Locator, dx: number = 0, dy: number = 0): Promise<Spot> {
  const box = await control.boundingBox();
  if (!box) throw new Error(`${control} isn't shown`);
  return [box.x + box.width / 2 + dx, box.y + box.height / 2 + dy];
}
