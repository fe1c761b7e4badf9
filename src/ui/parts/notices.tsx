import type { VNode } from 'preact';
import { LONGEST_SEED } from '../../content/choices';
import { useDesk } from '../desk';
import { t } from '../text/translate';
import { Button, IconButton } from './buttons';

export function Notices(): VNode {
  const { notices, dismiss, retryModels, retrySiege } = useDesk();
  return (
    <div class="notices" role="alert">
      {notices.value.map(({ kind, ...details }) => (
        <div class="notice plate" key={JSON.stringify([kind, details])}>
          <p>
            {'name' in details && details.name === 'seed'
              ? t('notice.longSeed', { most: LONGEST_SEED })
              : t(`notice.${kind}`, details)}
          </p>
          {kind === 'siegeFailed' && <Button onClick={retrySiege}>{t('models.retry')}</Button>}
          {kind === 'modelsFailed' ? (
            <>
              <Button onClick={retryModels}>{t('models.retry')}</Button>
              <Button onClick={() => dismiss(kind)}>{t('models.playOn')}</Button>
            </>
          ) : (
            <IconButton icon="close" label={t('action.dismiss')} onClick={() => dismiss(kind)} />
          )}
        </div>
      ))}
    </div>
  );
}
