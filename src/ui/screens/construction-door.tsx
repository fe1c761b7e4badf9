import type { VNode } from 'preact';
import { useDesk } from '../desk';
import { Icon } from '../parts/icon';
import { t } from '../text/translate';

/** The title's way into the stage editor. */
export function ConstructionDoor(): VNode {
  const { construct, constructing } = useDesk();
  return (
    <button
      type="button"
      class="construction-door"
      aria-label={t('construction.title')}
      aria-busy={constructing.value}
      onClick={construct}
    >
      <Icon name="bricks" />
      <span>
        {t(constructing.value ? 'models.waiting' : 'construction.title')}
        <span class="small">{t('construction.about')}</span>
      </span>
    </button>
  );
}
