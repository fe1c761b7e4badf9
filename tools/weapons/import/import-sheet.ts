import { basename } from 'node:path';
import { ANIMATIONS, clipOf, FRAME_SIZE, type StateName } from '../../../src/content/weapons/animations';
import type { WeaponId } from '../../../src/content/weapons/names';
import { type Box, type Picture, paletteOf } from '../pixels/picture';
import { neutralFrame, posesOf } from '../pixels/sheet';
import { renderState } from '../render';
import { sha256 } from '../store/files';
import type { ImportRecord } from '../store/records';
import type { StateArt } from '../store/store';
import { type Annotations, onSheet } from './annotations';
import { type Clearing, clearBackground } from './background';
import { cutState } from './cut';
import { blockOf } from './lattice';
import { cellsOf, findLayout, type Layout, type Pose, piecesOf, posesIn } from './poses';
import { readSmallFile } from './read-file';
import { MOST_MEGABYTES, readSheet } from './read-sheet';
import { register } from './register';

/** What the artist says of a sheet. */
export interface Guide extends Annotations {
  layout: Partial<Layout>;
  scale?: number;
  keepHalos: boolean;
  author?: string;
  licence: string;
}

const STROKE: readonly StateName[] = ['attack', 'recover'];

/** The states that a sheet is of: for a melee weapon, twelve grips mean the attack and its recovery. */
export function statesOnSheet(
  weapon: WeaponId,
  state: StateName,
  { grips, muzzles }: Annotations,
): readonly StateName[] {
  const { melee } = ANIMATIONS[weapon];
  const { frames } = clipOf(weapon, state);
  const stroke = melee ? posesOf(weapon, STROKE).length : undefined;
  if (melee && !grips)
    throw new Error(`${weapon} is a melee weapon: give the grip of each pose with --grips FILE.json`);
  if (grips && grips.length !== frames && grips.length !== (stroke ?? 1)) {
    const other = melee ? `${stroke} for the attack and its recovery` : "1, as only the first pose's is used";
    throw new Error(`there are ${grips.length} grips: give ${frames} for ${state}, or ${other}`);
  }
  const states = melee && grips?.length === stroke ? STROKE : [state];
  const poses = posesOf(weapon, states).length;
  if (muzzles && muzzles.length !== poses) throw new Error(`there are ${muzzles.length} muzzles for ${poses} poses`);
  return states;
}

/** Turns a file into these states' frames. It writes nothing. */
export async function importSheet(
  weapon: WeaponId,
  states: readonly StateName[],
  path: string,
  sprite: Picture,
  guide: Guide,
): Promise<{ arts: StateArt[]; record: ImportRecord; clearing: Clearing; poses: Pose[] }> {
  const { melee } = ANIMATIONS[weapon];
  const { keepHalos, author, licence } = guide;
  const count = posesOf(weapon, states).length;
  const palette = paletteOf(sprite);
  const sheet = readSmallFile(path, MOST_MEGABYTES);
  const { picture, format } = await readSheet(sheet);

  const clearing = clearBackground(picture, palette, count, keepHalos);
  const pieces = piecesOf(picture, count);
  const grid = findLayout(picture, pieces, count, guide.layout);
  const poses = posesIn(picture, pieces, grid, count);
  const cells = cellsOf(picture, grid);
  if (!melee && guide.layout.margin === undefined && guide.layout.spacing === undefined) {
    requireEvenCells(picture, poses, grid, cells[0] as Box);
  }

  const grips = guide.grips && onSheet(guide.grips, cells);
  const muzzles = guide.muzzles && onSheet(guide.muzzles, cells);
  const ours = states.flatMap((state) => renderState(weapon, state).frames);
  const placed = register({
    poses,
    cells,
    melee,
    ours,
    neutral: neutralFrame(weapon, sprite),
    scale: guide.scale,
    grips,
  });
  const record: ImportRecord = {
    name: basename(path),
    format,
    sha256: sha256(sheet),
    author,
    licence,
    states: [...states],
    grips,
    muzzles,
    cut: { grid, ...placed, keepHalos },
  };
  const drawing = { poses, outlined: clearing.outlined };
  return {
    arts: states.map((state) => cutState(weapon, state, { record, sheet }, drawing, palette)),
    record,
    poses,
    clearing,
  };
}

/** A firearm's poses keep their places in their cells, so cells that are guessed wrongly would make it drift. */
function requireEvenCells(sheet: Picture, poses: readonly Pose[], layout: Layout, cell: Box): void {
  const touches = ({ x, y, width, height }: Pose): boolean =>
    x === 0 || y === 0 || x + width === sheet.width || y + height === sheet.height;
  const cut = poses.findIndex(touches);
  if (cut >= 0) {
    throw new Error(
      `pose ${cut + 1} touches its edge, as if it was trimmed: save whole cells, or if they are, give --margin 0`,
    );
  }
  if (seemsPadded(sheet, layout, cell, blockOf(poses))) {
    const size = `${sheet.width}×${sheet.height}`;
    throw new Error(`at ${size}, it seems to have padding: give --spacing and --margin, as 0 if it has none`);
  }
}

/** Padding leaves the cells nearly square, at a pitch that the two sides give, or else a little larger than a frame. */
function seemsPadded(sheet: Picture, { columns, rows }: Layout, cell: Box, block: number): boolean {
  if (Math.abs(cell.width / cell.height - 1) > 0.1) return false;
  if (columns === rows) return cell.width > block * FRAME_SIZE && cell.width < 1.1 * block * FRAME_SIZE;
  const pitch = (sheet.width - sheet.height) / (columns - rows);
  const drift = Math.abs(pitch - cell.width) * (columns - 1) + Math.abs(pitch - cell.height) * (rows - 1);
  return Number.isInteger(pitch) && drift > Math.max(1, cell.width / 256);
}
