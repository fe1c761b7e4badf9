import { t } from './text/translate';

/** Lets a file be dropped anywhere on the page, and says so while one is held over it. That hides the fight. */
export function welcomeDrops(pause: () => void): void {
  const { dataset } = document.body;
  // A file that lands as it enters an element has had no `dragover` there.
  for (const type of ['dragenter', 'dragover'] as const)
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      pause();
      dataset.drop = t('notice.drop');
    });
  // With a `relatedTarget`, the file has only gone from one element to the next. No pointer moves during a drag.
  for (const type of ['dragleave', 'drop', 'pointermove'] as const)
    addEventListener(type, (event) => event.relatedTarget ?? delete dataset.drop);
}
