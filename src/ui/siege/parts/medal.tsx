import type { VNode } from 'preact';
import { TIER_NAMES } from '../../../content/siege/names';
import { MEDALS, type Medal as MedalName } from '../../../content/siege/rules';
import { say } from '../text/say';

const DISC = 'M16 13a12 12 0 1 0 .01 0';

/** Each has its own emblem, and an unlit one is only an outline. */
const SHAPES: Record<MedalName, [body: string, emblem: string]> = {
  bronze: [DISC, 'm10.5 28 5.5-5.5 5.5 5.5'],
  silver: [DISC, 'm10.5 25 5.5-5.5 5.5 5.5M10.5 30.5 16 25l5.5 5.5'],
  gold: [DISC, 'm16 18 2.1 4.6 5 .6-3.7 3.4 1 4.9L16 29l-4.4 2.5 1-4.9-3.7-3.4 5-.6z'],
  diamond: ['M9 13h14l7 8-14 17L2 21z', 'M3 21h26M11 21l5 15 5-15-5-7.5z'],
};

export function Medal({ name, lit }: { name: MedalName; lit: boolean }): VNode {
  const [body, emblem] = SHAPES[name];
  return (
    <svg class="medal" data-medal={name} data-lit={lit} viewBox="0 0 32 40" aria-hidden="true">
      <path class="ribbon" d="M5 1h8l3 6 3-6h8l-7 14h-8z" />
      <path class="body" d={body} />
      {lit && <path class="shine" d={name === 'diamond' ? 'M9 13h7l-5 8H2z' : 'M7.5 33.5a12 12 0 0 1 17-17z'} />}
      <path class="emblem" d={emblem} />
    </svg>
  );
}

export function Medals({ won }: { won: number }): VNode {
  return (
    <span class="medals" role="img" aria-label={say('stages.medals', { won, all: TIER_NAMES.length })}>
      {MEDALS.map((name, index) => (
        <Medal key={name} name={name} lit={index < won} />
      ))}
    </span>
  );
}
