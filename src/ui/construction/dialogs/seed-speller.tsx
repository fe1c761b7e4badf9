import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LONGEST_SEED } from '../../../content/choices';
import { useDesk } from '../../desk';
import { CloseButton, Panel } from '../../parts/panel';
import { t } from '../../text/translate';
import { isComposing } from '../composing';
import { LetterPad } from './letter-pad';

const isTooLong = (text: string): boolean => text.trim().length > LONGEST_SEED;

/** Lends the editor's letters to the title's seed. However it closes, what was spelt is taken. With no letters, the seed stays. */
export function SeedSpeller(): VNode {
  const { setup, choose, closeSheet } = useDesk();
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const spelt = useRef('');
  spelt.current = isTooLong(text) ? '' : text.trim();
  useLayoutEffect(() => {
    // Another mode may have been chosen while this was on its way.
    if (setup.value.mode !== 'endless') closeSheet();
    return () => void (spelt.current && choose({ seed: spelt.current }));
  }, []);
  useLayoutEffect(() => field.current?.scrollTo(field.current.scrollWidth, 0), [text]);
  /** A keyboard types into the field from anywhere, and its letters are no shortcuts. */
  const type = (event: KeyboardEvent): void => {
    const { key, target } = event;
    if (key.length === 1 || key === 'Backspace') field.current?.focus();
    else if (target === field.current && !isComposing(event) && (key === 'Enter' || key === 'Escape')) {
      event.preventDefault();
      closeSheet();
    } else return;
    event.stopPropagation();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the controls inside it
    <div onKeyDown={type}>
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
            autocomplete="off"
            aria-label={t('title.seed')}
            aria-invalid={isTooLong(text)}
            value={text}
            placeholder={setup.value.seed}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
          {isTooLong(text) && (
            <p class="refusal" role="alert">
              {t('title.seedTooLong', { most: LONGEST_SEED })}
            </p>
          )}
          <LetterPad text={text} most={LONGEST_SEED} lowerCase onSpell={setText} onDone={closeSheet} />
        </div>
      </Panel>
    </div>
  );
}
