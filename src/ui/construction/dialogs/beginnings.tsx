import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { CustomStage } from '../../../content/custom-stage';
import { BIOMES, type Stage } from '../../../content/stage';
import { CLASSIC_STAGES } from '../../../content/stages';
import { copyOf } from '../../../sim/construction/beginnings';
import { DEFAULT_SETUP } from '../../../sim/setup';
import { generateStage } from '../../../sim/stages/generate';
import { Button } from '../../parts/buttons';
import { Icon } from '../../parts/icon';
import { stageName } from '../../text/names';
import { t } from '../../text/translate';
import { useBench } from '../bench';
import { BenchDialog, Chart, TYPED } from '../parts';
import { word } from '../text/word';
import { FileButton } from './file-button';

const named = (stage: Stage): CustomStage => copyOf(stage, stageName(stage));

function Card({ stage, label = stage.name }: { stage: CustomStage; label?: string }): VNode {
  const { workshop } = useBench();
  return (
    <li>
      <button type="button" onClick={() => workshop.open(stage)}>
        <Chart stage={stage} />
        <span dir="auto">{label}</span>
      </button>
    </li>
  );
}

function Import(): VNode {
  const { workshop } = useBench();
  const [text, setText] = useState('');
  return (
    <div class="bench-import">
      <textarea
        aria-label={word('new.paste')}
        placeholder={word('new.paste')}
        spellcheck={false}
        wrap="off"
        // A browser brings only the caret's line into view.
        onFocus={(event) => event.currentTarget.scrollIntoView({ block: 'nearest' })}
        onInput={(event) => setText(event.currentTarget.value)}
        {...TYPED}
      />
      <Button onClick={() => void workshop.importText(text)}>{word('new.read')}</Button>
      <FileButton />
    </div>
  );
}

/** They arrive at the top of the page, which may be scrolled far down. */
function Imported({ stages }: { stages: readonly CustomStage[] }): VNode {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.querySelector('button')?.focus();
    list.current?.closest('.scroll')?.scrollTo({ top: 0 });
  }, [stages]);
  return (
    <>
      <h2>{word('new.imported')}</h2>
      <ol class="bench-cards" ref={list}>
        {stages.map((stage, index) => (
          <Card key={index} stage={stage} />
        ))}
      </ol>
    </>
  );
}

/** Everything that a new stage can start from. */
export function Beginnings(): VNode {
  const { workshop, blank, rollSeed } = useBench();
  const [seed, setSeed] = useState(rollSeed);
  const generated = useMemo(() => BIOMES.map((biome) => generateStage({ ...DEFAULT_SETUP, seed, biome })), [seed]);
  const imported = workshop.imported.value;
  return (
    <BenchDialog name="new">
      {imported.length > 0 && <Imported stages={imported} />}
      <h2>{word('new.fresh')}</h2>
      <ol class="bench-cards">
        <Card stage={blank()} label={word('new.empty')} />
        {generated.map((stage) => (
          <Card key={stage.biome} stage={named(stage)} />
        ))}
        <li>
          <button type="button" class="roll" onClick={() => setSeed(rollSeed())}>
            <Icon name="dice" />
            <span>{word('new.roll')}</span>
          </button>
        </li>
      </ol>
      <h2>{word('new.import')}</h2>
      <Import />
      <h2>{t('mode.classic')}</h2>
      <ol class="bench-cards">
        {CLASSIC_STAGES.map((stage, index) => (
          <Card key={stage.id} stage={named(stage)} label={`${index + 1} ${stageName(stage)}`} />
        ))}
      </ol>
    </BenchDialog>
  );
}
