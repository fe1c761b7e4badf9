import type { VNode } from 'preact';
import { useFocus } from '../../parts/buttons';
import { Panel } from '../../parts/panel';
import { type Answer, type Question, useBench } from '../bench';
import { useBackToAsker } from '../focus';
import { Chart } from '../parts';
import { word } from '../text/word';

const LOSSES: readonly string[] = ['replace', 'discard', 'remove'] satisfies Answer[];

/** The focus starts on Cancel, so that a press too many loses nothing. */
export function Asking({ question: { kind, stage, answers } }: { question: Question }): VNode {
  const { workshop } = useBench();
  useBackToAsker();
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
