import { signal, useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type ImportReport, useDesk } from '../desk';
import { pickFile } from '../files';
import { Button } from '../parts/buttons';
import { t } from '../text/translate';

const UNFETCHED: ImportReport = { refused: true, words: () => [t('notice.importFailed')] };

/** A profile that was dropped while Settings is open, until it is taken. */
export const droppedProfile = signal<File | null>(null);

/** The part of Settings that takes the profile out as a file, and merges one in. */
export function ProfileFiles(): VNode {
  const { exportProfile, importProfile } = useDesk();
  const [report, setReport] = useState<ImportReport | null>(null);
  const note = useRef<HTMLParagraphElement>(null);

  useLayoutEffect(() => {
    if (report) note.current?.scrollIntoView({ block: 'nearest' });
  }, [report]);

  const merge = async (file: File | null): Promise<void> => {
    if (!file) return;
    setReport(null);
    setReport((await importProfile(file)) ?? UNFETCHED);
  };
  // A mail or chat program may have renamed it as text.
  const pick = (): Promise<void> => pickFile('.json,.txt,application/json,text/plain').then(merge);
  useSignalEffect(() => {
    void merge(droppedProfile.value);
    droppedProfile.value = null;
  });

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
