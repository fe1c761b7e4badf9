import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test as base, FOLDER } from '../browser/release-fixtures';
import { withBrowser } from './browsers';
import { Visitor, WATCH, WATCHED } from './visitor';

export { expect, twinOf } from '../browser/fixtures';

export const test = base.extend({
  // Every test fails on a console error, and leaves a picture of where it ended.
  visitor: async ({ published, host, viewport }, use, info) => {
    const page = await readFile(join(published, 'index.html'), 'utf8');
    await writeFile(join(published, 'watch.js'), WATCH);
    await writeFile(join(published, WATCHED), page.replace('<script', '<script src="watch.js"></script>$&'));
    await withBrowser(info.project.name, async (browser) => {
      const visitor = new Visitor(browser, host.url + FOLDER);
      await visitor.resize(viewport.width, viewport.height);
      await use(visitor);
      await writeFile(info.outputPath('last.png'), await browser.takeScreenshot(), 'base64');
      await visitor.expectNoFaults();
    });
  },
});
