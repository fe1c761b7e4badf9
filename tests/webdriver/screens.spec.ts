import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LANGUAGES } from '../../src/content/choices';
import { seconds } from '../../src/content/time';
import { overflowing, smallTargets, speak } from '../browser/inspection';
import { expect, test } from './fixtures';

/** By mode, one line for each screen: the buttons that lead there from the one above, and a part that only it has. */
const SCREENS = {
  classic: [
    [[], '.title'],
    [['Guide'], '.sheet'],
    [['Close', 'Settings'], 'input[type="range"]'],
    [['Close', 'Start'], '.hud'],
    [['Pause'], '[role="dialog"]'],
    [['Main menu', 'Construction'], '.bench'],
  ],
  siege: [
    [[], '.shop-door'],
    [['Armoury'], '.armoury'],
    [['Close', 'Cards'], '.card'],
    [['Close', 'Start'], '.siege-hud'],
    [['Menu'], '[role="dialog"]'],
  ],
};

// The game's policy would forbid the page round it to have a frame.
test.use({ viewport: { width: 800, height: 600 }, sentHeaders: {} });

for (const [mode, screens] of Object.entries(SCREENS))
  test(`the screens of ${mode} fit the narrowest window in every language`, async ({ visitor, published }) => {
    const { page } = visitor;
    // Neither browser's window can be made so narrow.
    const link = `index.html?debug&quality=low&models=code&mode=${mode}`;
    await writeFile(
      join(published, 'narrow.html'),
      `<!doctype html><iframe src="${link}" width="320" height="568"></iframe>`,
    );
    await visitor.visit('', 'narrow.html');
    await visitor.browser.switchTo().frame(0);
    expect(await page.evaluate(() => innerWidth)).toBe(320);
    for (const [buttons, part] of screens) {
      for (const button of buttons) await visitor.click(button);
      await visitor.find(part);
      await visitor.step(seconds(5));
      await page.evaluate(() => document.getAnimations().forEach((animation) => void animation.finish()));
      expect.soft(await page.evaluate(smallTargets), part).toEqual([]);
      for (const language of LANGUAGES.toReversed()) {
        await page.evaluate(speak, language);
        await visitor.find(`html[lang="${language}"]`);
        expect.soft(await page.evaluate(overflowing), `${part} in ${language}`).toEqual([]);
      }
    }
  });
