import type { VNode } from 'preact';

/** Strokes on a grid of 24, like the common icons. */
const PATHS = {
  back: 'M20 12H5M11 5.5 4.5 12l6.5 6.5',
  undo: 'M8.5 4.5 4 9l4.5 4.5M4.5 9h10a5.2 5.2 0 0 1 0 10.4H9',
  redo: 'M15.5 4.5 20 9l-4.5 4.5M19.5 9h-10a5.2 5.2 0 0 0 0 10.4H15',
  new: 'M5 3h9l5 5v13H5zM12 10.5v7M8.5 14h7',
  saved: 'M3 19V5h6l2 2.5h10V19zM3 11h18',
  save: 'M4 4h13l3 3v13H4zM8 4v5h7V4M8 20v-6h8v6',
  share: 'M12 15V3.5M7.5 7.5 12 3l4.5 4.5M7.5 11.5H5V21h14v-9.5h-2.5',
  edit: 'm4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  rename: 'M13 8H3v8h10M19 8h2v8h-2M16 5v14M13.5 4h5M13.5 20h5',
  play: 'M7 4.5v15L19.5 12z',
  remove: 'M4 6.5h16M9 6.5v-3h6v3M6 6.5 7 21h10l1-14.5M10 11v6M14 11v6',
  warning: 'M12 3.5 2.5 20h19zM12 10v4.5M12 17.3v.01',
  off: 'M12 3v1.5M12 8.5V10M12 14v1.5M12 19.5V21M8 7v10l-5.5-5z',
  across: 'M12 3v18M8 7v10l-5.5-5zM16 7v10l5.5-5z',
  down: 'M3 12h18M7 8h10l-5-5.5zM7 16h10l-5 5.5z',
  both: 'M12 3v18M3 12h18M8 8V3.5L3.5 8zM16 8V3.5L20.5 8zM8 16v4.5L3.5 16zM16 16v4.5l4.5-4.5z',
} as const;

export type GlyphName = keyof typeof PATHS;

export function Glyph({ name }: { name: GlyphName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
