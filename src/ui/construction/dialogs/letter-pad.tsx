import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../parts/buttons';
import { word } from '../text/word';

const SIGNS = [..."abcdefghijklmnopqrstuvwxyz-'!?1234567890"];

interface Props {
  onSpell(text: string): void;
  onDone(): void;
}

/** Lets a gamepad spell a text from its start. Each word opens with a capital, unless the case is switched. */
export function LetterPad({ onSpell, onDone }: Props): VNode {
  const root = useRef<HTMLDivElement>(null);
  const [text, setText] = useState('');
  const [capitals, setCapitals] = useState(true);
  useLayoutEffect(() => root.current?.querySelector('button')?.focus(), []);
  const spell = (next: string): void => {
    setText(next);
    setCapitals(next === '' || next.endsWith(' '));
    onSpell(next);
  };
  const cased = (sign: string): string => (capitals ? sign.toUpperCase() : sign);
  return (
    <div class="letter-pad" ref={root}>
      <div class="letters">
        {SIGNS.map((sign) => (
          <button key={sign} type="button" onClick={() => spell(text + cased(sign))}>
            {cased(sign)}
          </button>
        ))}
      </div>
      <div class="row">
        <button type="button" aria-pressed={capitals} onClick={() => setCapitals(!capitals)}>
          {word('letters.capitals')}
        </button>
        <Button onClick={() => spell(`${text} `)}>{word('letters.space')}</Button>
        <Button onClick={() => spell(text.slice(0, -1))}>{word('letters.erase')}</Button>
        <Button onClick={onDone}>{word('letters.done')}</Button>
      </div>
    </div>
  );
}
