import { MathUtils } from 'three';
import { MIDDLE } from './land/relief';
import type { Rect } from './layout';

/** A part of the window, in shares of its half-width and half-height from its middle, with y up. */
export interface Box {
  x: number;
  y: number;
  halfWidth: number;
  halfHeight: number;
}

export const WHOLE_WINDOW: Box = { x: 0, y: 0, halfWidth: 1, halfHeight: 1 };

/** Degrees, vertically. A long lens keeps far plots nearly as large as near ones. */
export const BOARD_FIELD_OF_VIEW = 32;
/** Radians above the ground: steep where width is short, to make plots tall, and lower where height is. */
const PITCH = { tall: 1.22, wide: 0.9 };
/** The shapes of box, as width to height, at which those are reached. */
const SHAPE = { tall: 0.85, wide: 1.4 };
/** Tiles beyond the field's edge and above its ground that stay in the box: the kerb, and a tower. */
const MARGIN = { side: 0.35, top: 1.4 };
const CORNERS = [-1, 1].flatMap((x) =>
  [-1, 1].map((z) => ({ x: x * (MIDDLE + MARGIN.side), z: z * (MIDDLE + MARGIN.side) })),
);
/** Tiles between which the distance is looked for, and halvings of that span. */
const SEARCH = { near: 22, far: 400, steps: 18 };

/** A part of the canvas as a box. One that is missing or has no size gives the whole window. */
export function boxOf(part: Rect | undefined, { left, top, width, height }: Rect): Box {
  if (!part || part.width === 0 || part.height === 0) return WHOLE_WINDOW;

  return {
    x: (part.left + part.right - 2 * left) / width - 1,
    y: 1 - (part.top + part.bottom - 2 * top) / height,
    halfWidth: part.width / width,
    halfHeight: part.height / height,
  };
}

export function boardPitch(box: Box, aspect: number): number {
  const shape = (aspect * box.halfWidth) / box.halfHeight;
  return MathUtils.lerp(PITCH.tall, PITCH.wide, MathUtils.smoothstep(shape, SHAPE.tall, SHAPE.wide));
}

/** The least distance from the field's middle at which all of it fits a box, and where in the window that middle goes. */
export function fitBoard(
  box: Box,
  aspect: number,
  yaw: number,
  pitch: number,
): { distance: number; x: number; y: number } {
  let { near, far } = SEARCH;
  for (let step = 0; step < SEARCH.steps; step++) {
    const distance = (near + far) / 2;
    const { halfWidth, halfHeight } = fieldSeenFrom(distance, aspect, yaw, pitch);
    if (halfWidth <= box.halfWidth && halfHeight <= box.halfHeight) far = distance;
    else near = distance;
  }
  const field = fieldSeenFrom(far, aspect, yaw, pitch);
  return { distance: far, x: box.x - field.x, y: box.y - field.y };
}

function fieldSeenFrom(distance: number, aspect: number, yaw: number, pitch: number): Box {
  const slope = Math.tan(MathUtils.degToRad(BOARD_FIELD_OF_VIEW / 2));
  let [left, right, bottom, top] = [0, 0, 0, 0];
  for (const { x, z } of CORNERS) {
    const aside = x * Math.cos(yaw) - z * Math.sin(yaw);
    const nearer = x * Math.sin(yaw) + z * Math.cos(yaw);
    const height = nearer < 0 ? MARGIN.top : 0;
    const spread = slope * (distance - nearer * Math.cos(pitch) - height * Math.sin(pitch));
    const up = (height * Math.cos(pitch) - nearer * Math.sin(pitch)) / spread;
    left = Math.min(left, aside / spread / aspect);
    right = Math.max(right, aside / spread / aspect);
    bottom = Math.min(bottom, up);
    top = Math.max(top, up);
  }
  return {
    x: (left + right) / 2,
    y: (bottom + top) / 2,
    halfWidth: (right - left) / 2,
    halfHeight: (top - bottom) / 2,
  };
}
