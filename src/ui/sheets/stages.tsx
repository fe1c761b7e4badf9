import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { CLASSIC_STAGES } from '../../content/stages';
import { stageFor } from '../../sim/arcade/campaigns';
import { useDesk } from '../desk';
import { SheetPanel } from '../parts/panel';
import { Preview } from '../parts/preview';
import { stageName } from '../text/names';

/** The whole of Classic, or as many of the seed's Endless stages. */
export function Stages(): VNode {
  const { setup, sheet, choose } = useDesk();
  const chosen = setup.value;
  const stages = useMemo(() => CLASSIC_STAGES.map((_, index) => stageFor({ ...chosen, stage: index + 1 })), [chosen]);
  const pick = (stage: number): void => {
    sheet.value = null;
    choose({ stage });
  };
  return (
    <SheetPanel name="stages">
      <ol>
        {stages.map((stage, index) => (
          <li key={index}>
            <button type="button" aria-current={index + 1 === chosen.stage} onClick={() => pick(index + 1)}>
              <Preview stage={stage} />
              <span>
                <b>{index + 1}</b> {stageName(stage)}
              </span>
            </button>
          </li>
        ))}
      </ol>
    </SheetPanel>
  );
}
