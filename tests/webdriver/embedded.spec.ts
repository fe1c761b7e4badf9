import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from './fixtures';

// The game's policy would forbid the page round it to have a frame.
test.use({ sentHeaders: {} });

test('a game far down an article leaves the reader’s place and keyboard alone', async ({ visitor, published }) => {
  const { page, browser } = visitor;
  await writeFile(
    join(published, 'article.html'),
    `<!doctype html><input><script>document.querySelector('input').focus()</script>
    <iframe src="index.html?debug&quality=low&models=code" style="display: block; margin-top: 3000px"></iframe>`,
  );
  await visitor.visit('', 'article.html');
  await browser.switchTo().frame(0);
  await visitor.find('.title .main');
  expect(await page.evaluate(() => [parent.scrollY, parent.document.activeElement.tagName])).toEqual([0, 'INPUT']);
});
