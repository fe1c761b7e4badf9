import type { Vector2, Vector3 } from 'three';
import type { Surface } from './materials';

export interface Corner {
  position: Vector3;
  normal: Vector3;
  uv: Vector2;
  /** Linear red, green, blue and alpha. */
  colour?: readonly number[];
}

/** Triangles of one material in the model's own space, as three corners each, anticlockwise. None is shared. */
export interface Part {
  surface: Surface;
  corners: Corner[];
}

export function inThrees<Item>(items: readonly Item[]): [Item, Item, Item][] {
  const count = Math.floor(items.length / 3);
  return Array.from({ length: count }, (_, i) => items.slice(i * 3, i * 3 + 3) as [Item, Item, Item]);
}
