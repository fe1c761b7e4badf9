/**
 * The order of drawing. A silhouette shows where something nearer has already been drawn, so it comes after the walls
 * and before the tanks, which would otherwise show through themselves.
 */
export const Layer = {
  solid: 0,
  ground: 1,
  water: 2,
  sky: 3,
  silhouette: 4,
  tank: 5,
  mark: 6,
  figure: 7,
  air: 8,
  dust: 9,
  billow: 10,
  tracer: 11,
  badge: 12,
} as const;
