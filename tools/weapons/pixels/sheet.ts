import {
  ANIMATIONS,
  clipOf,
  FRAME_GRIP,
  FRAME_SIZE,
  type Pixel,
  type StateName,
} from '../../../src/content/weapons/animations';
import type { WeaponId } from '../../../src/content/weapons/names';
import { type Box, blank, type Picture, paste } from './picture';

export interface Grid {
  columns: number;
  rows: number;
}

/** An atlas has one row for each state. */
export const ATLAS_COLUMNS = 8;

/** Two rows, which put a melee attack above its recovery. */
export function gridOf(frames: number): Grid {
  return frames === 1 ? { columns: 1, rows: 1 } : { columns: Math.ceil(frames / 2), rows: 2 };
}

/** Cells read left to right, then down. */
function cellOf(index: number, columns: number): Box {
  const [x, y] = [(index % columns) * FRAME_SIZE, Math.floor(index / columns) * FRAME_SIZE];
  return { x, y, width: FRAME_SIZE, height: FRAME_SIZE };
}

export function atlasCell(row: number, frame: number): Box {
  return cellOf(row * ATLAS_COLUMNS + frame, ATLAS_COLUMNS);
}

export function sheetOf(frames: readonly Picture[]): Picture {
  const { columns, rows } = gridOf(frames.length);
  const sheet = blank(columns * FRAME_SIZE, rows * FRAME_SIZE);
  for (const [i, frame] of frames.entries()) paste(sheet, frame, cellOf(i, columns).x, cellOf(i, columns).y);
  return sheet;
}

export function atlasOf(states: readonly { frames: readonly Picture[] }[]): Picture {
  const atlas = blank(ATLAS_COLUMNS * FRAME_SIZE, states.length * FRAME_SIZE);
  for (const [row, { frames }] of states.entries()) {
    for (const [i, frame] of frames.entries()) paste(atlas, frame, atlasCell(row, i).x, atlasCell(row, i).y);
  }
  return atlas;
}

/** Where the grip is in each cell of `sheetOf`. */
export function sheetGrips(frames: number): Pixel[] {
  return Array.from({ length: frames }, (_, i) => {
    const { x, y } = cellOf(i, gridOf(frames).columns);
    return [x + FRAME_GRIP[0], y + FRAME_GRIP[1]];
  });
}

/** The reference sprite in a frame, with its grip where every frame has it. */
export function neutralFrame(weapon: WeaponId, sprite: Picture): Picture {
  const [x, y] = ANIMATIONS[weapon].grip;
  return paste(blank(FRAME_SIZE, FRAME_SIZE), sprite, FRAME_GRIP[0] - x, FRAME_GRIP[1] - y);
}

/** The state of each pose on a sheet of these states. */
export function posesOf(weapon: WeaponId, states: readonly StateName[]): StateName[] {
  return states.flatMap((state) => Array<StateName>(clipOf(weapon, state).frames).fill(state));
}
