import type { BrowserContextOptions, ViewportSize } from '@playwright/test';

export const DEVICE_NAMES = ['desktop', 'phone'] as const;
export type DeviceName = (typeof DEVICE_NAMES)[number];

export interface Device {
  options: BrowserContextOptions & { viewport: ViewportSize };
  /** What the window is resized to. */
  sizes: [width: number, height: number][];
}

export const DEVICES: Record<DeviceName, Device> = {
  desktop: {
    options: { viewport: { width: 800, height: 450 } },
    sizes: [
      [800, 450],
      [1024, 700],
      [500, 700],
    ],
  },
  phone: {
    options: { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true },
    sizes: [
      [375, 667],
      [320, 568],
      [568, 320],
      [844, 390],
    ],
  },
};
