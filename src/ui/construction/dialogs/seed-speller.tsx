import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LONGEST_SEED } from '../../../content/choices';
import { useDesk } from '../../desk';
import { CloseButton, Panel } from '../../parts/panel';
import { t } from '../../text/translate';
import { LetterPad } from './letter-pad';

/** Lends the editor's letters to the title's seed. However it closes, what was spelt is taken. With no letters, the seed stays. */
export function SeedSpeller(): VNode {
  const { setup, choose, closeSheet } = useDesk();
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const spelt = useRef(text);
  spelt.current = text;
  useLayoutEffect(() => () => void (spelt.current.trim() && choose({ seed: spelt.current })), []);
  useLayoutEffect(() => field.current?.scrollTo(field.current.scrollWidth, 0), [text]);
  return (
    <Panel
      name="bench-dialog spelling"
      title={t('title.seed')}
      corner={<CloseButton onClick={closeSheet} focused={false} />}
    >
      <div class="scroll">
        <input
          type="text"
          ref={field}
          dir="auto"
          readOnly
          inert
          aria-label={t('title.seed')}
          value={text}
          placeholder={setup.value.seed}
        />
        <LetterPad text={text} most={LONGEST_SEED} lowerCase onSpell={setText} onDone={closeSheet} />
      </div>
    </Panel>
  );
}
