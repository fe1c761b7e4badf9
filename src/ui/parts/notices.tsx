import type { VNode } from 'preact';
import { useDesk } from '../desk';
import { t } from '../text/translate';
import { IconButton } from './buttons';

export function Notices(): VNode {
  const { notices, dismiss } = useDesk();
  return (
    <div class="notices" role="alert">
      {notices.value.map(({ kind, ...details }) => (
        <div class="notice plate" key={JSON.stringify([kind, details])}>
          <p>{t(`notice.${kind}`, details)}</p>
          <IconButton icon="close" label={t('action.dismiss')} onClick={() => dismiss(kind)} />
        </div>
      ))}
    </div>
  );
}
