import { effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Face, Sheet } from '../ui/desk';
import type { Flow } from './flow';
import type { Notices } from './notices';

/** Sheets that no game waits for. If their script has failed, opening one says so, and leaves the screen as it was. */
export function lateSheets(
  { flow, notices }: { flow: Flow; notices: Notices },
  isAmong: (sheet: Sheet) => boolean,
  fetch: () => Promise<{ SHEETS: Face['sheets'] }>,
): ReadonlySignal<Face['sheets']> {
  const sheets = signal({});
  effect(() => {
    const asked = flow.sheet.value;
    if (!asked || !isAmong(asked)) return;
    fetch().then(
      ({ SHEETS }) => {
        sheets.value = SHEETS;
      },
      () => {
        notices.post({ kind: 'menusFailed' });
        if (flow.sheet.value === asked) flow.closeSheet();
      },
    );
  });
  return sheets;
}
