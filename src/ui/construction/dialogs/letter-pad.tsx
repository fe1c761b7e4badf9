import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { cycle } from '../../../sim/lists';
import { language } from '../../text/translate';
import { ALPHABETS, erased, LATIN } from '../alphabets';
import { word } from '../text/word';

/** By the name on each of a gamepad's buttons, its name in the game. Menu does as B does. */
const CAPS = { B: 'back pause', X: 'build', Y: 'camera', LB: 'cards', RB: 'speed' };

interface EditProps {
  /** The gamepad's button that presses it from anywhere in the pad. */
  cap?: keyof typeof CAPS;
  pressed?: boolean;
  onClick(): void;
  children: string;
}

function Edit({ cap, pressed, onClick, children }: EditProps): VNode {
  return (
    <button type="button" data-pad={cap && CAPS[cap]} aria-label={children} aria-pressed={pressed} onClick={onClick}>
      {cap && <kbd>{cap}</kbd>}
      {children}
    </button>
  );
}

interface Props {
  text: string;
  /** The length at which it takes no more letters. */
  most: number;
  /** No word opens with a capital by itself. */
  lowerCase?: boolean;
  onSpell(text: string): void;
  onDone(): void;
}

/** Lets a gamepad add to a text, or erase from its end. Each word opens with a capital, unless the case is switched. */
export function LetterPad({ text, most, lowerCase = false, onSpell, onDone }: Props): VNode {
  const root = useRef<HTMLDivElement>(null);
  const [switched, setSwitched] = useState(false);
  const [page, setPage] = useState(0);
  const alphabets = ALPHABETS[language.value];
  const alphabet = cycle(alphabets, page);
  // A shorter alphabet may have taken away the letter that had the focus.
  useLayoutEffect(() => {
    if (!root.current?.contains(document.activeElement)) root.current?.querySelector('button')?.focus();
  }, [alphabet]);
  const capitals = (!lowerCase && (text === '' || text.endsWith(' '))) !== switched;
  const fits = (next: string): boolean => next.length <= Math.max(most, text.length);
  const spell = (next: string): void => {
    setSwitched(false);
    if (fits(next)) onSpell(next);
  };
  return (
    <div class="letter-pad" ref={root}>
      {text.length >= most && (
        <p class="length" role="status">
          {text.length} / {most}
        </p>
      )}
      <div class="letters">
        {[...(capitals ? alphabet.signs.toUpperCase() : alphabet.signs)].map((sign, place) => {
          const next = alphabet.add(text, sign);
          return (
            <button
              key={place}
              type="button"
              data-sign={sign}
              aria-label={sign}
              aria-disabled={next === text || !fits(next)}
              onClick={() => spell(next)}
            >
              {sign}
            </button>
          );
        })}
      </div>
      <div class="edits">
        {alphabets.length > 1 && (
          <Edit cap="RB" onClick={() => setPage(page + 1)}>
            {cycle(alphabets, page + 1).name}
          </Edit>
        )}
        {alphabet === LATIN && (
          <Edit cap="LB" pressed={capitals} onClick={() => setSwitched(!switched)}>
            {word('letters.capitals')}
          </Edit>
        )}
        <Edit cap="Y" onClick={() => spell(`${text} `)}>
          {word('letters.space')}
        </Edit>
        <Edit cap="X" onClick={() => spell(erased(text))}>
          {word('letters.erase')}
        </Edit>
        <Edit onClick={() => spell('')}>{word('letters.clear')}</Edit>
        <Edit cap="B" onClick={onDone}>
          {word('letters.done')}
        </Edit>
      </div>
    </div>
  );
}
