import type { VNode } from 'preact';
import { LONGEST_LINK, LONGEST_SEED } from '../../content/choices';
import { type Notice, useDesk } from '../desk';
import { t } from '../text/translate';
import { Button, IconButton } from './buttons';

function wordsOf(notice: Notice): string {
  if (notice.kind === 'badReplay') return notice.words();
  if (notice.kind === 'unplugged' && notice.seat !== null)
    return t('notice.unpluggedSeat', { number: notice.seat + 1 });
  if (notice.kind === 'modelsFailed' && notice.again) return t('notice.modelsFailedAgain');
  if (notice.kind !== 'badLink') return t(`notice.${notice.kind}`);
  if (notice.name === 'link') return t('notice.longLink', { most: LONGEST_LINK });
  if (notice.name === 'check') return t('notice.cutLink');
  if (notice.needs) return t('notice.otherMode', { name: notice.name, mode: t(`mode.${notice.needs}`) });
  return notice.name === 'seed' ? t('notice.longSeed', { most: LONGEST_SEED }) : t('notice.badLink', notice);
}

export function Notices(): VNode {
  const { notices, dismiss, retryLanguage, answerModels, reload } = useDesk();
  const retry = (notice: Notice): void => {
    if (notice.kind === 'modelsFailed') answerModels(true);
    else if (notice.kind === 'languageFailed') retryLanguage();
    else reload(notice);
  };
  return (
    <div class="notices" role="alert">
      {notices.value.map((notice) => (
        <div class="notice plate" key={JSON.stringify(notice)}>
          <p>{wordsOf(notice)}</p>
          {notice.kind.endsWith('Failed') && <Button onClick={() => retry(notice)}>{t('models.retry')}</Button>}
          {notice.kind === 'modelsFailed' ? (
            <Button onClick={() => answerModels(false)}>{t('models.playOn')}</Button>
          ) : (
            <IconButton icon="close" label={t('action.dismiss')} onClick={() => dismiss(notice)} />
          )}
        </div>
      ))}
    </div>
  );
}
