import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CUSTOM_LIMITS } from '../../../content/custom-stage';
import { useDesk } from '../../desk';
import { Button } from '../../parts/buttons';
import { useBench } from '../bench';
import { word } from '../text/word';
import { LetterPad } from './letter-pad';

/** Takes a name as the player leaves the field, or closes the dialog. One that is too long is refused, never cut short. */
export function NameField({ onEnter }: { onEnter(): void }): VNode {
  const { bench, tidyName } = useBench();
  const onGamepad = useDesk().device.value === 'gamepad';
  const field = useRef<HTMLInputElement>(null);
  const [first] = useState(bench.stage.value.name);
  /** What has been typed and not yet taken. */
  const typed = useRef('');
  const [refused, setRefused] = useState(false);
  const [spelling, setSpelling] = useState(false);
  const note = (text: string): void => {
    typed.current = text;
    setRefused(!tidyName(text));
  };
  const take = (): void => {
    const name = tidyName(typed.current);
    typed.current = '';
    if (name) bench.change({ name });
  };
  useLayoutEffect(() => take, []);
  const spell = (letters: string): void => {
    // With no letter yet, the name stays as it is.
    const text = letters.trim() ? letters : bench.stage.value.name;
    if (field.current) field.current.value = text;
    note(text);
  };
  const finish = (): void => {
    if (refused) return;
    take();
    setSpelling(false);
    field.current?.focus();
  };
  return (
    <>
      <input
        type="text"
        ref={field}
        dir="auto"
        aria-label={word('details.name')}
        aria-invalid={refused}
        autocomplete="off"
        defaultValue={first}
        onInput={({ currentTarget }) => note(currentTarget.value)}
        onClick={() => setSpelling(onGamepad)}
        onChange={take}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.isComposing || refused) return;
          event.preventDefault();
          take();
          onEnter();
        }}
      />
      {refused && (
        <p class="refusal" role="alert">
          {word('details.badName', { most: CUSTOM_LIMITS.name })}
        </p>
      )}
      {onGamepad &&
        (spelling ? (
          <LetterPad onSpell={spell} onDone={finish} />
        ) : (
          <Button onClick={() => setSpelling(true)}>{word('letters.open')}</Button>
        ))}
    </>
  );
}
