import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../parts/buttons';
import { word } from '../text/word';

const SIGNS = [..."abcdefghijklmnopqrstuvwxyz-'!?1234567890"];

interface Props {
  text: string;
  /** The length at which it takes no more letters. */
  most: number;
  onSpell(text: string): void;
  onDone(): void;
}

/** Lets a gamepad add to a text, or erase from its end. Each word opens with a capital, unless the case is switched. */
export function LetterPad({ text, most, onSpell, onDone }: Props): VNode {
  const root = useRef<HTMLDivElement>(null);
  const [switched, setSwitched] = useState(false);
  useLayoutEffect(() => root.current?.querySelector('button')?.focus(), []);
  const capitals = (text === '' || text.endsWith(' ')) !== switched;
  const full = text.length >= most;
  const spell = (next: string): void => {
    setSwitched(false);
    onSpell(next);
  };
  const add = (sign: string): void => spell(full ? text : text + sign);
  return (
    <div class="letter-pad" ref={root}>
      <div class="letters">
        {SIGNS.map((sign) => (capitals ? sign.toUpperCase() : sign)).map((sign, place) => (
          <button key={place} type="button" aria-disabled={full} onClick={() => add(sign)}>
            {sign}
          </button>
        ))}
      </div>
      <div class="edits">
        <button type="button" aria-pressed={capitals} onClick={() => setSwitched(!switched)}>
          {word('letters.capitals')}
        </button>
        <Button onClick={() => add(' ')}>{word('letters.space')}</Button>
        <Button onClick={() => spell([...text].slice(0, -1).join(''))}>{word('letters.erase')}</Button>
        <Button onClick={() => spell('')}>{word('letters.clear')}</Button>
        <Button onClick={onDone}>{word('letters.done')}</Button>
      </div>
    </div>
  );
}
