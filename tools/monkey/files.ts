import type { Page } from '@playwright/test';

declare const window: { monkeyFiles: DataTransfer };

/** The real dialogs answer in their own time, which would differ from one run of a seed to the next. */
const MOCK_DIALOGS = `{
  const hold = (file) => {
    window.monkeyFiles = new DataTransfer();
    monkeyFiles.items.add(file);
  };
  hold(new File(['Buy lamp oil'], 'notes.txt', { type: 'text/plain' }));
  const { createObjectURL } = URL;
  let made;
  URL.createObjectURL = (blob) => createObjectURL((made = blob));
  const { click } = HTMLElement.prototype;
  HTMLElement.prototype.click = function () {
    if (this.download) return hold(new File([made], this.download, { type: made.type }));
    if (this.type !== 'file') return click.call(this);
    this.files = monkeyFiles.files;
    this.dispatchEvent(new Event('change'));
  };
}`;

/** Any file picker is given the file that the page last saved, whether or not it is of the right kind. */
export async function mockFiles(page: Page): Promise<void> {
  await page.addInitScript(MOCK_DIALOGS);
}

export function dropFile(page: Page): Promise<boolean> {
  return page.evaluate(() =>
    document.body.dispatchEvent(
      new DragEvent('drop', { dataTransfer: window.monkeyFiles, bubbles: true, cancelable: true }),
    ),
  );
}
