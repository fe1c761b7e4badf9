import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { CustomStage } from '../../../content/custom-stage';
import { useDesk } from '../../desk';
import { MainButton } from '../../parts/buttons';
import { useBench } from '../bench';
import { useBackToAsker } from '../focus';
import { BenchDialog, Chart } from '../parts';
import { word } from '../text/word';
import { NameField } from './name-field';

interface NamerProps {
  stage: CustomStage;
  /** The name under which it is saved, if it is. */
  former?: string;
  taken?: readonly string[];
  onName(name: string): void;
  onSave(): void;
}

function Namer({ stage, former, taken, onName, onSave }: NamerProps): VNode {
  const { workshop } = useBench();
  const { device } = useDesk();
  const subject = useRef<HTMLDivElement>(null);
  const field = (): HTMLInputElement | null | undefined => subject.current?.querySelector('input');
  // Spelling by gamepad is slow, so its focus stays on Save.
  useLayoutEffect(() => {
    if (device.value === 'gamepad') return;
    field()?.focus();
    field()?.select();
  }, []);
  // Once the letters have closed, saving is all that is left to do.
  const spelling = workshop.spelling.value;
  useLayoutEffect(() => {
    if (device.value === 'gamepad' && !spelling)
      subject.current?.closest('.bench-dialog')?.querySelector<HTMLElement>('.main')?.focus();
  }, [spelling]);
  const save = (): void => {
    if (field()?.getAttribute('aria-invalid') === 'true') {
      field()?.focus();
      return;
    }
    // The field takes its name at a change, of which it hears nothing while it has the focus or the letters are open.
    field()?.dispatchEvent(new Event('change'));
    workshop.close();
    onSave();
  };
  return (
    <BenchDialog name="naming" title={former && word('saved.rename')}>
      <div class="bench-subject" ref={subject}>
        <Chart stage={stage} />
        <div>
          {former && <b dir="auto">{former}</b>}
          <NameField name={stage.name} taken={taken} onName={onName} onEnter={save} />
        </div>
      </div>
      <MainButton onClick={save}>{word('save')}</MainButton>
    </BenchDialog>
  );
}

/** The first Save of a stage that has only its stock name. */
export function Naming(): VNode {
  const { bench, library } = useBench();
  return <Namer stage={bench.stage.value} onName={(name) => bench.change({ name })} onSave={() => library.save()} />;
}

/** A saved stage keeps its name unless the new one is saved. */
export function Renaming({ stage }: { stage: CustomStage }): VNode {
  const { saved, library } = useBench();
  const wanted = useSignal(stage.name);
  useBackToAsker();
  return (
    <Namer
      stage={{ ...stage, name: wanted.value }}
      former={stage.name}
      taken={saved.value.map(({ name }) => name).filter((name) => name !== stage.name)}
      onName={(name) => {
        wanted.value = name;
      }}
      onSave={() => library.rename(stage, wanted.value)}
    />
  );
}
