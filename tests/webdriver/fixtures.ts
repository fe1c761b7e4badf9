import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test as base, edit, FOLDER } from '../browser/release-fixtures';
import { withBrowser } from './browsers';
import { Visitor, WATCH } from './visitor';

export { expect, twinOf } from '../browser/fixtures';

const digestOf = (text) => createHash('sha256').update(text).digest('base64');

/** WebDriver can't run a script before a page's own, so the site's copy is given `WATCH`, and its worker keeps that too. */
async function addWatch(site) {
  const page = await readFile(join(site, 'index.html'), 'utf8');
  const watched = page.replace('<script', '<script src="watch.js"></script>$&');
  await writeFile(join(site, 'watch.js'), WATCH);
  await writeFile(join(site, 'index.html'), watched);
  await edit(join(site, 'sw.js'), (worker) =>
    worker.replace(digestOf(page), digestOf(watched)).replace('{url:"index.html"', '{url:"watch.js",revision:"1"},$&'),
  );
}

export const test = base.extend({
  // Every test fails on a console error, and leaves a picture of where it ended.
  visitor: async ({ published, host, viewport }, use, info) => {
    await addWatch(published);
    await withBrowser(info.project.name, async (browser) => {
      const visitor = new Visitor(browser, host.url + FOLDER);
      await visitor.resize(viewport.width, viewport.height);
      await use(visitor);
      await writeFile(info.outputPath('last.png'), await browser.takeScreenshot(), 'base64');
      await visitor.expectNoFaults();
    });
  },
});
