import { t } from './text/translate';

/** Lets a file be dropped anywhere on the page, and says so while one is held over it. */
export function welcomeDrops(): void {
  const { dataset } = document.body;
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    dataset.drop = t('notice.drop');
  });
  // With a `relatedTarget`, the file has only gone from one element to the next.
  for (const type of ['dragleave', 'drop'] as const)
    addEventListener(type, (event) => event.relatedTarget ?? delete dataset.drop);
}
