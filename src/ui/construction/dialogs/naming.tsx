import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useDesk } from '../../desk';
import { MainButton } from '../../parts/buttons';
import { useBench } from '../bench';
import { BenchDialog, Chart } from '../parts';
import { word } from '../text/word';
import { NameField } from './name-field';

/** The first Save of a stage that has only its stock name. */
export function Naming(): VNode {
  const { bench, workshop, library } = useBench();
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
    if (field()?.getAttribute('aria-invalid') === 'true') return;
    // The field takes its name at a change, of which it hears nothing while it has the focus or the letters are open.
    field()?.dispatchEvent(new Event('change'));
    workshop.close();
    library.save();
  };
  return (
    <BenchDialog name="naming">
      <div class="bench-subject" ref={subject}>
        <Chart stage={bench.stage.value} />
        <div>
          <NameField onEnter={save} />
        </div>
      </div>
      <MainButton onClick={save}>{word('save')}</MainButton>
    </BenchDialog>
  );
}
