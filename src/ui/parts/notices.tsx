import type { VNode } from 'preact';
import { useDesk } from '../desk';
import { t } from '../text/translate';
import { Button, IconButton } from './buttons';

export function Notices(): VNode {
  const { notices, dismiss, retryModels } = useDesk();
  return (
    <div class="notices" role="alert">
      {notices.value.map(({ kind, ...details }) => (
        <div class="notice plate" key={JSON.stringify([kind, details])}>
          <p>{t(`notice.${kind}`, details)}</p>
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
