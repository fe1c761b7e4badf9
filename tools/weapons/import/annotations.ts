import * as v from 'valibot';
import type { Pixel } from '../../../src/content/weapons/animations';
import type { Box } from '../pixels/picture';
import { readSmallFile } from './read-file';

const Coordinate = v.pipe(v.number(), v.finite());
const Point = v.union([
  v.strictTuple([Coordinate, Coordinate]),
  v.pipe(
    v.object({ x: Coordinate, y: Coordinate }),
    v.transform(({ x, y }): [number, number] => [x, y]),
  ),
]);
const Points = v.optional(v.array(Point));
const File = v.object({
  grips: Points,
  source_grip_annotations: Points,
  muzzles: Points,
  muzzles_from: v.optional(v.unknown()),
});

export interface Annotations {
  grips?: Pixel[];
  muzzles?: Pixel[];
}

export function readAnnotations(path: string): Annotations {
  const text = new TextDecoder().decode(readSmallFile(path, 1));
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new Error(`it isn't JSON in UTF-8 (${(error as Error).message})`);
  }
  const { success, output, issues } = v.safeParse(File, Array.isArray(json) ? { grips: json } : json);
  if (!success) {
    const [list, index] = issues[0].path?.map(({ key }) => key) ?? [];
    if (index !== undefined) throw new Error(`${list}[${index}] must be two numbers, as [x, y] or {"x": x, "y": y}`);
    throw new Error(`${list ?? 'it'} must be a list of points`);
  }
  // A pack's metadata.json gives its muzzles in frames, and not on the sheet.
  if (!output.grips && output.source_grip_annotations) return { grips: output.source_grip_annotations };
  if (!output.grips && output.muzzles_from)
    throw new Error("its points are in frames, and not on the sheet: use the JSON in the pack's _sources");
  if (!output.grips && !output.muzzles) throw new Error('it has no "grips" and no "muzzles"');
  return { grips: output.grips, muzzles: output.muzzles };
}

/** Points may be measured from the sheet's corner, or each from its own cell's. */
export function onSheet(points: readonly Pixel[], cells: readonly Box[]): Pixel[] {
  const inFirst = ([x, y]: Pixel): boolean => cells[0] !== undefined && x < cells[0].width && y < cells[0].height;
  if (points.length === 1 || !points.every(inFirst)) return [...points];
  return points.map(([x, y], i) => [x + (cells[i]?.x ?? 0), y + (cells[i]?.y ?? 0)]);
}
