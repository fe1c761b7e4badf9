import type { Page } from '@playwright/test';

export const [A, B, X, Y, LB, RB, LT, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 2, 3, 4, 5, 6, 9, 12, 13, 14, 15];

declare const window: { pads: (object | null)[]; rumbles: number[] };

export interface MockPads {
  /** `down` lists the buttons that are held. Null unplugs the pad. */
  set(index: number, down: number[] | null, axes?: number[]): Promise<void>;
  /** Presses and releases each in turn, on the first pad. */
  press(...buttons: number[]): Promise<void>;
}

/** Mocked standard gamepads. Each change waits until the page has polled it. */
export async function mockGamepads(page: Page): Promise<MockPads> {
  await page.addInitScript(() => {
    Object.assign(window, { pads: [null, null], rumbles: [] });
    navigator.getGamepads = () => window.pads as Gamepad[];
  });
  const set: MockPads['set'] = (index, down, axes = [0, 0, 0, 0]) =>
    page.evaluate(
      async (pad) => {
        const buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: pad.down?.includes(button) }));
        const vibrationActuator = {
          async playEffect() {
            window.rumbles.push(pad.index);
          },
        };
        window.pads[pad.index] = pad.down && { ...pad, id: 'mock', mapping: 'standard', buttons, vibrationActuator };
        dispatchEvent(new Event('gamepadconnected'));
        await new Promise(requestAnimationFrame);
      },
      { index, down, axes },
    );
  return {
    set,
    async press(...buttons) {
      for (const button of buttons) for (const down of [[button], []]) await set(0, down);
    },
  };
}
