import type { VNode } from 'preact';
import { CUSTOM_LIMITS } from '../../../content/custom-stage';
import { t } from '../../text/translate';
import { useBench } from '../bench';
import { Action, BenchDialog, Chart } from '../parts';
import { word } from '../text/word';
import { FileButton } from './file-button';

export function Saved(): VNode {
  const { saved, workshop, library } = useBench();
  return (
    <BenchDialog name="saved" subtitle={`${saved.value.length}/${CUSTOM_LIMITS.saved}`}>
      {saved.value.length === 0 && <p class="small">{word('saved.none')}</p>}
      <ul class="bench-shelf">
        {/* By place, so that the focus stays on a stage that is renamed. */}
        {saved.value.map((stage, index) => (
          <li key={index}>
            <Chart stage={stage} />
            <p>
              <b dir="auto">{stage.name}</b>
              <span class="small">{t(`biome.${stage.biome}`)}</span>
            </p>
            {/* biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form's fields */}
            <div role="group" aria-label={stage.name}>
              <Action glyph="play" label={word('play')} onClick={() => workshop.play(stage)} />
              <Action glyph="edit" label={word('edit')} leads={index === 0} onClick={() => workshop.open(stage)} />
              <Action
                glyph="rename"
                label={word('saved.rename')}
                onClick={() => {
                  workshop.renaming.value = stage;
                }}
              />
              <Action glyph="remove" label={word('answer.remove')} onClick={() => library.remove(stage)} />
            </div>
          </li>
        ))}
      </ul>
      <FileButton />
    </BenchDialog>
  );
}
