import type { VNode } from 'preact';
import { brief } from '../text/figures';
import { say } from '../text/say';
import { Glyph } from './glyph';

/** A sum of scrap or gold. One that is `short` of hand has a broken icon, so that colour isn't the only sign. */
export function Amount({ of, value, short = false }: { of: 'scrap' | 'gold'; value: number; short?: boolean }): VNode {
  return (
    <span class={short ? 'amount short' : 'amount'}>
      <Glyph name={of} label={say(of)} />
      {brief(value)}
    </span>
  );
}
