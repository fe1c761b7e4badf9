import type { VNode } from 'preact';
import { FRAME_SIZE } from '../../../content/weapons/animations';
import type { Box } from './framing';

export const WHOLE_FRAME: Box = { x: 0, y: 0, width: FRAME_SIZE, height: FRAME_SIZE };

interface CellProps {
  atlas: string;
  row: number;
  frame: number;
  crop: Box;
}

/** A part of one frame of an atlas, as large as fits its box. */
export function Cell({ atlas, row, frame, crop: { x, y, width, height } }: CellProps): VNode {
  return (
    <svg class="atlas-cell" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {/* A box of another shape would show the neighbouring frames, were they not cut off here. */}
      <svg width={width} height={height} aria-hidden="true">
        <image href={atlas} x={-frame * FRAME_SIZE - x} y={-row * FRAME_SIZE - y} />
      </svg>
    </svg>
  );
}
