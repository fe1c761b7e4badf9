import { seconds } from '../../src/content/time';
import type { Game } from '../../src/sim/state';
import type { Driver } from '../browser/driver';

/** A step on the way from the title screen to the moment of a picture. */
export type Act = (driver: Driver, twin: Game) => Promise<void>;

export const inTurn =
  (...acts: Act[]): Act =>
  async (driver, twin) => {
    for (const act of acts) await act(driver, twin);
  };

export const press =
  (...keys: string[]): Act =>
  async ({ page }) => {
    for (const key of keys) await page.keyboard.press(key);
  };

export const click =
  (name: string): Act =>
  ({ page }) =>
    page.getByRole('button', { name }).first().click();

export const wait =
  (duration: number): Act =>
  (driver) =>
    driver.step(seconds(duration));

export const start = press('Enter');
