import type { VNode } from 'preact';
import { useDesk } from '../desk';
import { t } from '../text/translate';

/** Answers a press that waits for files, where no Start button says so. `sheetMissing` is for one that is on its way. */
export function Pending({ sheetMissing }: { sheetMissing: boolean }): VNode | null {
  const { screen, sheet, starting, fetchingReplays } = useDesk();
  const overRuns = sheet.value === 'logbook' || screen.value === 'won' || screen.value === 'lost';
  if (!fetchingReplays.value && !(starting.value && overRuns) && !sheetMissing) return null;
  return (
    <p class="pending plate" role="status">
      {t('models.waiting')}
    </p>
  );
}
