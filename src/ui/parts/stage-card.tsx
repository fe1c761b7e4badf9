import type { ComponentChildren, VNode } from 'preact';
import { useDesk, useGame } from '../desk';
import { t } from '../text/translate';
import { Icon } from './icon';
import { Preview } from './preview';

/** The stage behind the title, as a button that opens the list of stages. */
export function StageCard({
  label,
  name,
  children,
}: {
  label: string;
  name: string;
  children: ComponentChildren;
}): VNode {
  const { sheet } = useDesk();
  const browse = (): void => {
    sheet.value = 'stages';
  };
  return (
    <button type="button" class="stage-card" title={t('stages.title')} onClick={browse}>
      <Preview stage={useGame((game) => game.stage)} />
      <span>
        <span class="label">{label}</span>
        <b>{name}</b>
        <span class="small">{children}</span>
      </span>
      <span class="browse small">
        <Icon name="grid" />
        {t('stages.title')}
      </span>
    </button>
  );
}
