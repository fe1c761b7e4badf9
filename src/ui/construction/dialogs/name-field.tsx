import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CUSTOM_LIMITS } from '../../../content/custom-stage';
import { useBench } from '../bench';
import { word } from '../text/word';

/** Takes a name as the player leaves the field, or closes the dialog. One that is too long is refused, never cut short. */
export function NameField({ onEnter }: { onEnter(): void }): VNode {
  const { bench, tidyName } = useBench();
  const [first] = useState(bench.stage.value.name);
  /** What has been typed and not yet taken. */
  const typed = useRef('');
  const [refused, setRefused] = useState(false);
  const take = (): void => {
    const name = tidyName(typed.current);
    typed.current = '';
    if (name) bench.change({ name });
  };
  useLayoutEffect(() => take, []);
  return (
    <>
      <input
        type="text"
        dir="auto"
        aria-label={word('details.name')}
        aria-invalid={refused}
        autocomplete="off"
        defaultValue={first}
        onInput={({ currentTarget: { value } }) => {
          typed.current = value;
          setRefused(!tidyName(value));
        }}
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
    </>
  );
}
