import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type ImportReport, useDesk } from '../desk';
import { pickFile } from '../files';
import { Button } from '../parts/buttons';
import { t } from '../text/translate';

const UNFETCHED: ImportReport = { refused: true, words: () => [t('notice.importFailed')] };

/** The part of Settings that takes the profile out as a file, and merges one in. */
export function ProfileFiles(): VNode {
  const { exportProfile, importProfile } = useDesk();
  const [report, setReport] = useState<ImportReport | null>(null);
  const note = useRef<HTMLParagraphElement>(null);

  useLayoutEffect(() => {
    if (report) note.current?.scrollIntoView({ block: 'nearest' });
  }, [report]);

  const pick = async (): Promise<void> => {
    // A mail or chat program may have renamed it as text.
    const file = await pickFile('.json,.txt,application/json,text/plain');
    if (!file) return;
    setReport(null);
    setReport((await importProfile(file)) ?? UNFETCHED);
  };

  return (
    <>
      <h2>{t('profile.title')}</h2>
      <div class="profile-files">
        <div class="row">
          <Button onClick={exportProfile}>{t('profile.export')}</Button>
          <Button onClick={pick}>{t('profile.import')}</Button>
        </div>
        <p role="status" class={report?.refused ? 'refusal' : undefined} ref={note}>
          {report?.words().join(' ')}
        </p>
      </div>
    </>
  );
}
