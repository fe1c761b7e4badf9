import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { CLASSIC_STAGES } from '../../content/stages';
import { stageFor } from '../../sim/arcade/campaigns';
import { useDesk } from '../desk';
import { Icon } from '../parts/icon';
import { SheetPanel } from '../parts/panel';
import { Preview } from '../parts/preview';
import { stageName } from '../text/names';
import { t } from '../text/translate';

/** The whole of Classic, or as many of the seed's Endless stages. */
export function Stages(): VNode {
  const { setup, sheet, choose, cleared } = useDesk();
  const chosen = setup.value;
  const stages = useMemo(() => CLASSIC_STAGES.map((_, index) => stageFor({ ...chosen, stage: index + 1 })), [chosen]);
  const { classic, endless } = cleared.value;
  const won = chosen.mode === 'classic' ? classic : [];
  const pick = (stage: number): void => {
    sheet.value = null;
    choose({ stage });
  };
  return (
    <SheetPanel name="stages">
      {chosen.mode === 'classic' ? (
        <p class="small">{t('stages.count', { cleared: won.length, all: stages.length })}</p>
      ) : (
        endless > 0 && <p class="small">{t('stages.highest', { number: endless })}</p>
      )}
      <ol>
        {stages.map((stage, index) => (
          <li key={index}>
            <button type="button" aria-current={index + 1 === chosen.stage} onClick={() => pick(index + 1)}>
              <Preview stage={stage} />
              <span>
                <b>{index + 1}</b> {stageName(stage)}
              </span>
              {won.includes(index + 1) && (
                <span class="cleared-mark" role="img" aria-label={t('stages.cleared')} title={t('stages.cleared')}>
                  <Icon name="check" />
                </span>
              )}
            </button>
          </li>
        ))}
      </ol>
    </SheetPanel>
  );
}
