/** The tools that paint a terrain, by its name in `Terrain`. */
export const PAINTS = ['brick', 'steel', 'water', 'foliage', 'ice', 'drum', 'ground'] as const;
export type Paint = (typeof PAINTS)[number];

/** The tools that put down something of 2×2 tiles. */
export const PIECES = ['beacon', 'gate', 'start1', 'start2'] as const;
export type Piece = (typeof PIECES)[number];

export const TOOLS = [...PAINTS, ...PIECES] as const;
export type Tool = (typeof TOOLS)[number];

/** The tools with no portrait, in the order of the square sheet that the view draws them on. */
export const SWATCHES = [...PAINTS, 'gate'] as const;
export const SWATCH_COLUMNS = Math.ceil(Math.sqrt(SWATCHES.length));

/** Tiles along a brush's side. */
export const BRUSH_SIZES = [1, 2, 3, 4] as const;
export const MIRRORS = ['off', 'across', 'down', 'both'] as const;
export type Mirror = (typeof MIRRORS)[number];

export interface Brush {
  tool: Tool;
  size: (typeof BRUSH_SIZES)[number];
  mirror: Mirror;
}

/** As wide as a tank's lane. */
export const FIRST_BRUSH: Brush = { tool: 'brick', size: 2, mirror: 'off' };

/** Changes that can be undone. */
export const UNDO_STEPS = 200;

export function isPaint(tool: Tool): tool is Paint {
  return PAINTS.some((paint) => paint === tool);
}
