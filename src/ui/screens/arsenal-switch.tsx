import type { VNode } from 'preact';
import { useDesk } from '../desk';
import { t } from '../text/translate';

/** Endless's option of weapon crates. */
export function ArsenalSwitch(): VNode {
  const { setup, choose, change } = useDesk();
  const on = !!setup.value.arsenal;
  const flip = (): void => {
    change({ arsenal: !on });
    choose({ arsenal: !on });
  };
  return (
    <button
      type="button"
      class="arsenal-switch"
      role="switch"
      aria-checked={on}
      aria-label={t('arsenal.title')}
      aria-description={t('arsenal.about')}
      onClick={flip}
    >
      <span>
        {t('arsenal.title')}
        <span class="small">{t('arsenal.about')}</span>
      </span>
      <span class="lever" />
    </button>
  );
}
