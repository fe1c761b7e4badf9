import { type Act, click, inTurn, wait } from './acts';
import type { Scene } from './scenes';

/** Drags the mouse between places, given as shares of the part of the window that holds the field. */
const paint =
  (...places: (readonly [x: number, y: number])[]): Act =>
  async (driver) => {
    const { page } = driver;
    await driver.draw();
    const box = await page.locator('.bench-clearing').boundingBox();
    if (!box) throw new Error('The editor is not on show');
    for (const [index, [x, y]] of places.entries()) {
      await page.mouse.move(box.x + x * box.width, box.y + y * box.height);
      if (index === 0) await page.mouse.down();
    }
    await page.mouse.up();
  };

const from = (stage: string): Act => inTurn(click('Construction'), click('New'), click(stage), wait(1));

export const CONSTRUCTION_SCENES: Record<string, Scene> = {
  construction: {
    query: '',
    act: inTurn(
      from('First Light'),
      click('Mirror'),
      click('Water'),
      paint([0.2, 0.18], [0.4, 0.18], [0.4, 0.08]),
      wait(1),
    ),
  },
  'construction-new': { query: '', act: inTurn(from('Crater Tarn'), click('New')) },
  'construction-wave': { query: '', act: inTurn(from('Tank Farm'), click('Change the wave')) },
  'construction-naming': { query: '', act: inTurn(click('Construction'), wait(1), click('Save')) },
  'construction-phone': { query: '', size: [390, 844], touch: true, act: from('Timber Camp') },
};
