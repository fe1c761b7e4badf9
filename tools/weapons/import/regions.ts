import type { Picture } from '../pixels/picture';

type Size = Pick<Picture, 'width' | 'height'>;

/** Visits the pixels that share a side with the one at this index. */
export function eachSide({ width, height }: Size, at: number, visit: (other: number) => void): void {
  const x = at % width;
  if (x > 0) visit(at - 1);
  if (x < width - 1) visit(at + 1);
  if (at >= width) visit(at - width);
  if (at < width * (height - 1)) visit(at + width);
}

export function borderOf({ width, height }: Size): number[] {
  const across = Array.from({ length: width }, (_, x) => [x, (height - 1) * width + x]);
  const down = Array.from({ length: height }, (_, y) => [y * width, y * width + width - 1]);
  return [...across, ...down].flat();
}

/** Each connected patch of the marked pixels, as their indices. */
export function* regionsOf(size: Size, marks: Uint8Array): Generator<Int32Array> {
  const left = marks.slice();
  const queue = new Int32Array(marks.length);
  let end = 0;
  const join = (at: number): void => {
    if (!left[at]) return;
    left[at] = 0;
    queue[end++] = at;
  };
  for (let seed = 0; seed < left.length; seed++) {
    if (!left[seed]) continue;
    const start = end;
    join(seed);
    for (let next = start; next < end; next++) eachSide(size, queue[next] as number, join);
    yield queue.subarray(start, end);
  }
}
