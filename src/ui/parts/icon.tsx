import type { VNode } from 'preact';

const SPEAKER = 'M4 9.5h3.5L12 5.5v13l-4.5-4H4z';

/** Strokes on a grid of 24. */
const PATHS = {
  pause: 'M8.5 5v14M15.5 5v14',
  camera: 'M3.5 7.5h4l1.5-2h6l1.5 2h4v11h-17zM12 9.5a3.2 3.2 0 1 0 .01 0',
  sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6.5a7.5 7.5 0 0 1 0 11`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  copy: 'M9 9h11v11H9zM5.5 15H4V4h11v1.5',
  dice: 'M4 4h16v16H4zM8.5 8.5v.01M15.5 8.5v.01M12 12v.01M8.5 15.5v.01M15.5 15.5v.01',
  fullscreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  arrow: 'm12 6 8 11H4z',
  sights: 'M12 5a7 7 0 1 0 .01 0M12 1.5v6M12 16.5v6M1.5 12h6M16.5 12h6M12 12v.01',
  play: 'M7.5 5v14l11-7z',
  again: 'M5 12a7 7 0 1 0 2.5-5.4M6.5 3v4.2h4.2',
  minus: 'M6 12h12',
  plus: 'M6 12h12M12 6v12',
  download: 'M12 4v11M7.5 10.5 12 15l4.5-4.5M5 19.5h14',
  book: 'M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13',
  bin: 'M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 12.5h9l1-12.5',
  check: 'm5 12.5 4.5 4.5L19 7.5',
  close: 'm6 6 12 12M18 6 6 18',
  grid: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  bricks: 'M3 5h18v14H3zM3 9.7h18M3 14.3h18M12 5v4.7M7.5 9.7v4.6M16.5 9.7v4.6M12 14.3V19',
  crate: 'M3.5 5.5h17v4h-17zM5 9.5v10h14v-10M12 12v5M9.5 14.5h5',
  lamp: 'M12 7.5a4.5 4.5 0 1 0 .01 0M12 1.5v3M12 19.5v3M1.5 12h3M19.5 12h3M4.6 4.6l2 2M17.4 17.4l2 2M4.6 19.4l2-2M17.4 6.6l2-2',
  snuffer: 'M2 15h20l-3 6H5zM7 7h8l2 5H5zM15 8.5h7.5',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name, spent = false }: { name: IconName; spent?: boolean }): VNode {
  return (
    <svg class={`icon ${name}${spent ? ' spent' : ''}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
