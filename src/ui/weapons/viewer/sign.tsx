import type { VNode } from 'preact';

/** Strokes on a grid of 24. */
const PATHS = {
  play: 'M7 4.5v15L19.5 12z',
  pause: 'M8.5 5v14M15.5 5v14',
  replay: 'M4.5 13a7.5 7.5 0 1 0 2.2-6.3L4 9.5M4 4v5.5h5.5',
  back: 'M6 6v12M18 6l-7 6 7 6',
  on: 'M18 6v12M6 6l7 6-7 6',
  tray: 'M4 7h9M19 7h1M16 4.5a2.5 2.5 0 1 0 .01 0M4 17h1M11 17h9M8 14.5a2.5 2.5 0 1 0 .01 0',
  hit: 'm12 1 2.8 8.2L23 12l-8.2 2.8L12 23l-2.8-8.2L1 12l8.2-2.8z',
  grip: 'M12 4.5a7.5 7.5 0 1 0 .01 0M12 12v.01',
  muzzle: 'M12 3v6M12 15v6M3 12h6M15 12h6',
  axis: 'M3 7l18 10',
} as const;

export type SignName = keyof typeof PATHS;

/** The viewer's own icons. */
export function Sign({ name }: { name: SignName }): VNode {
  return (
    <svg class="icon" data-sign={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
