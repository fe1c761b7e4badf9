import type { VNode } from 'preact';
import type { Trait } from '../../../content/siege/raiders';

/** Strokes on a grid of 24. */
const TRAITS: Record<Trait, string> = {
  fast: 'm5 5 7 7-7 7M13 5l7 7-7 7',
  gunner: 'M12 6a6 6 0 1 0 .01 0M12 2v7M12 15v7M2 12h7M15 12h7',
  plated: 'M4 4h16v16H4zM9 9v.01M15 9v.01M9 15v.01M15 15v.01',
  swarm: 'M12 4.5a2 2 0 1 0 .01 0M6 15a2 2 0 1 0 .01 0M18 15a2 2 0 1 0 .01 0',
  repairs: 'M12 4v16M4 12h16',
  shielded: 'M12 3 4 6v6c0 4 3 7 8 9 5-2 8-5 8-9V6z',
  splits: 'M12 21v-8L5 5M12 13l7-8M4 10V4h6M20 10V4h-6',
  bounceImmune: 'M12 3.5a8.5 8.5 0 1 0 .01 0M6 6l12 12',
  boss: 'M4 19h16l1-12-5.5 5L12 4l-3.5 8L3 7z',
};

/** What a card raises. */
const GAINS = {
  shell: 'M8 21V11c0-3.5 1.5-6 4-8 2.5 2 4 4.5 4 8v10zM8 16.5h8',
  blast: 'M12 9a3 3 0 1 0 .01 0M12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M5 19l2-2M17 7l2-2',
  flake: 'M12 2.5v19M3.8 7.2l16.4 9.6M3.8 16.8l16.4-9.6M9.5 4 12 6l2.5-2M9.5 20l2.5-2 2.5 2',
  flame: 'M12 2.5c1 5 6.5 7 6.5 12.5a6.5 6.5 0 0 1-13 0c0-2 1-4 2.5-5l2 3c2-3 2-6.5 2-10.5',
  drop: 'M12 3c3 4.5 6.5 8 6.5 11.5a6.5 6.5 0 0 1-13 0C5.5 11 9 7.5 12 3',
  crack: 'M4 4h16v16H4zM13 4l-3 6 5 3-4 7',
  bounce: 'm2 8 5 11 5-13 4 13 5-13M17 7l4.5-2 1 4.5',
  bolt: 'M14 2.5 5 14h6l-1 7.5L19 10h-6z',
};

const PATHS = {
  ...TRAITS,
  ...GAINS,
  scrap: 'M12 3l8 4.5v9L12 21l-8-4.5v-9zM12 9a3 3 0 1 0 .01 0',
  gold: 'M12 3a9 9 0 1 0 .01 0M12 7.5l3 4.5-3 4.5L9 12z',
  beacon: 'M8 21l2-11h4l2 11zM9.5 10V5.5L12 3l2.5 2.5V10M2.5 5l4 1.5M21.5 5l-4 1.5',
  cards: 'M10 3.5 20.5 6 17 20.5 6.5 18zM6 7l-3 1 2.5 10',
  lock: 'M5.5 11h13v9.5h-13zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11M12 15v2',
  menu: 'M4 6.5h16M4 12h16M4 17.5h16',
  resume: 'M7 4.5v15L19.5 12z',
  warning: 'M12 3.5 22 20.5H2zM12 10v5M12 17.7v.01',
  to: 'M4 12h15M13 6l6 6-6 6',
  hazard: 'M12 3a9 9 0 1 0 .01 0M12 7v5l3.5 2.5',
};

export type GlyphName = keyof typeof PATHS;

/** Siege's own icons. One without a `label` has its name beside it. */
export function Glyph({ name, label }: { name: GlyphName; label?: string }): VNode {
  return (
    <svg class="icon" data-glyph={name} viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={!label}>
      {label && <title>{label}</title>}
      <path d={PATHS[name]} />
    </svg>
  );
}
