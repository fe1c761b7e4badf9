import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useFocus } from '../../parts/buttons';
import { Panel } from '../../parts/panel';
import { type Answer, type Question, useBench } from '../bench';
import { Chart } from '../parts';
import { word } from '../text/word';

const LOSSES: readonly string[] = ['replace', 'discard', 'remove'] satisfies Answer[];

/** The focus starts on Cancel, so that a press too many loses nothing. */
export function Asking({ question: { kind, stage, answers } }: { question: Question }): VNode {
  const { workshop } = useBench();
  const [asker] = useState(document.activeElement);
  // Back to the button that asked, or else to the dialog that held it, once that is no longer inert.
  useLayoutEffect(
    () => () =>
      queueMicrotask(() => {
        const place = asker?.isConnected ? asker : document.querySelector('.bench-dialog button');
        if (place instanceof HTMLElement && place.closest('.bench-dialog')) place.focus();
      }),
    [asker],
  );
  return (
    <Panel name={`bench-dialog asking ${kind}`} title={word(`question.${kind}`)}>
      <div class="bench-subject">
        <Chart stage={stage} />
        <div>
          <b dir="auto">{stage.name}</b>
          <p class="small">{word(`consequence.${kind}`)}</p>
        </div>
      </div>
      <div class="row">
        {Object.entries(answers).map(([answer, give]) => (
          <button key={answer} type="button" class={LOSSES.includes(answer) ? 'refusal' : undefined} onClick={give}>
            {word(`answer.${answer as Answer}`)}
          </button>
        ))}
        <button type="button" ref={useFocus()} onClick={() => workshop.close()}>
          {word('answer.cancel')}
        </button>
      </div>
    </Panel>
  );
}
