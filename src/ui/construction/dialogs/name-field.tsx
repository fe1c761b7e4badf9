import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CUSTOM_LIMITS } from '../../../content/custom-stage';
import { useDesk } from '../../desk';
import { Button } from '../../parts/buttons';
import { useBench } from '../bench';
import { isComposing } from '../composing';
import { isStockName } from '../text/stock-name';
import { word } from '../text/word';
import { LetterPad } from './letter-pad';

interface NameFieldProps {
  name: string;
  /** Names that are refused as taken. */
  taken?: readonly string[];
  onName(name: string): void;
  onEnter(): void;
}

/** Takes a name as the player leaves the field, or closes the dialog. One that is too long is refused, never cut short. */
export function NameField({ name, taken = [], onName, onEnter }: NameFieldProps): VNode {
  const { workshop, tidyName } = useBench();
  const onGamepad = useDesk().device.value === 'gamepad';
  const spelling = onGamepad && workshop.spelling.value;
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(name);
  /** What has been typed and not yet taken. */
  const typed = useRef('');
  const tidy = tidyName(text);
  const refused = tidy ? taken.includes(tidy) : !(spelling && text.trim() === '');
  const write = (next: string): void => {
    typed.current = next;
    setText(next);
  };
  const take = (): void => {
    const given = tidyName(typed.current);
    typed.current = '';
    if (given && !taken.includes(given)) onName(given);
  };
  const openLetters = (): void => {
    if (!onGamepad || spelling) return;
    if (isStockName(text)) write('');
    workshop.spelling.value = true;
  };
  useLayoutEffect(() => take, []);
  // However the letters close, the field has their text and the focus.
  useLayoutEffect(() => {
    if (!spelling) return;
    return () => {
      workshop.spelling.value = false;
      take();
      setText((now) => (now.trim() ? now : name));
      field.current?.focus();
    };
  }, [spelling]);
  // Without the focus, a field doesn't follow its last letter.
  useLayoutEffect(() => {
    if (spelling) field.current?.scrollTo(field.current.scrollWidth, 0);
  }, [spelling, text]);
  return (
    <>
      <input
        type="text"
        ref={field}
        dir="auto"
        aria-label={word('details.name')}
        aria-invalid={refused}
        autocomplete="off"
        value={text}
        placeholder={name}
        onInput={({ currentTarget }) => write(currentTarget.value)}
        onClick={openLetters}
        onChange={take}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || isComposing(event) || refused) return;
          event.preventDefault();
          take();
          onEnter();
        }}
      />
      {refused && (
        <p class="refusal" role="alert">
          {tidy ? word('question.clash') : word('details.badName', { most: CUSTOM_LIMITS.name })}
        </p>
      )}
      {spelling && (
        <LetterPad text={text} most={CUSTOM_LIMITS.name} onSpell={write} onDone={() => workshop.closeLetters()} />
      )}
      {onGamepad && !spelling && <Button onClick={openLetters}>{word('letters.open')}</Button>}
    </>
  );
}
