import type { VNode } from 'preact';
import { FRAME_GRIP, FRAME_SIZE, type Pixel } from '../../../content/weapons/animations';
import type { Look } from './look';

/** Pixels that the axis runs on beyond the neutral muzzle. */
const OVERSHOOT = 16;

const middle = ([x, y]: Pixel): Pixel => [x + 0.5, y + 0.5];

function axisPath(tip: Pixel): string {
  const [x, y] = [tip[0] - FRAME_GRIP[0], tip[1] - FRAME_GRIP[1]];
  const stretch = 1 + OVERSHOOT / Math.hypot(x, y);
  return `M${middle(FRAME_GRIP)}l${x * stretch} ${y * stretch}`;
}

/** A ring for the grip, a cross for this frame's `muzzle`, and a line from the grip through the neutral `tip`. */
export function Marks({ look, muzzle, tip }: { look: Look; muzzle: Pixel; tip: Pixel }): VNode {
  const paths = {
    axis: axisPath(tip),
    grip: `M${middle(FRAME_GRIP)}m0 -2.5a2.5 2.5 0 1 0 .01 0m0 2.5v.01`,
    muzzle: `M${middle(muzzle)}m-4 0h3m2 0h3m-4 -4v3m0 2v3`,
  };
  return (
    <svg class="marks" viewBox={`0 0 ${FRAME_SIZE} ${FRAME_SIZE}`} aria-hidden="true">
      {(['axis', 'grip', 'muzzle'] as const)
        .filter((mark) => look[mark])
        .map((mark) => (
          <g key={mark} data-mark={mark}>
            <path class="edge" d={paths[mark]} />
            <path d={paths[mark]} />
          </g>
        ))}
    </svg>
  );
}
