import { type Box, blank, type Picture, pixelsOf } from '../pixels/picture';
import type { Cut } from '../store/records';
import { regionsOf } from './regions';

export type Layout = Cut['grid'];

/** One pose, without its neighbours. */
export interface Pose extends Box {
  picture: Picture;
  /** Its drawn pixels. */
  area: number;
  /** The parts of it that don't touch one another. */
  pieces: number;
}

/** A connected piece of a pose. */
interface Piece extends Box {
  indices: Int32Array;
  centre: [x: number, y: number];
}

/** A piece with less than this share of a pose's pixels is dust. */
const DUST = 1 / 500;
/** The share of a pose's width and height that may reach into other cells. */
const SPILL = 0.25;

export function piecesOf(sheet: Picture, poses: number): Piece[] {
  const marks = new Uint8Array(sheet.width * sheet.height);
  let area = 0;
  for (let at = 0; at < marks.length; at++) {
    if (!sheet.data[at * 4 + 3]) continue;
    marks[at] = 1;
    area++;
  }
  if (area === 0) throw new Error('nothing is drawn on it');
  const pieces: Piece[] = [];
  for (const indices of regionsOf(sheet, marks)) {
    if (indices.length < (area / poses) * DUST) continue;
    let [left, top, right, bottom, across, down] = [Infinity, Infinity, 0, 0, 0, 0];
    for (const at of indices) {
      const x = at % sheet.width;
      const y = (at - x) / sheet.width;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = Math.max(bottom, y + 1);
      across += x;
      down += y;
    }
    const centre: Piece['centre'] = [across / indices.length, down / indices.length];
    pieces.push({ indices, centre, x: left, y: top, width: right - left, height: bottom - top });
  }
  return pieces;
}

/** Left to right, then down. They needn't be whole pixels, as a resized sheet's aren't. */
export function cellsOf(sheet: Picture, { columns, rows, margin, spacing }: Layout): Box[] {
  const side = (length: number, count: number): number => (length - 2 * margin - (count - 1) * spacing) / count;
  const [width, height] = [side(sheet.width, columns), side(sheet.height, rows)];
  if (width < 1 || height < 1)
    throw new Error(`it has no room for ${columns}×${rows} cells with that margin and spacing`);
  return Array.from({ length: columns * rows }, (_, i) => ({
    x: margin + (i % columns) * (width + spacing),
    y: margin + Math.floor(i / columns) * (height + spacing),
    width,
    height,
  }));
}

/** A piece belongs to the cell that its centre is in, so an arc may cross into the next. */
function sortInto(cells: readonly Box[], pieces: readonly Piece[]): Piece[][] {
  const groups = cells.map((): Piece[] => []);
  for (const piece of pieces) {
    const [x, y] = piece.centre;
    const gaps = cells.map((cell) => Math.hypot(cell.x + cell.width / 2 - x, cell.y + cell.height / 2 - y));
    groups[gaps.indexOf(Math.min(...gaps))]?.push(piece);
  }
  return groups;
}

function boxRound(boxes: readonly Box[]): Box {
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}

/** The share of a box that is outside a cell. */
function spillOf(box: Box, cell: Box): number {
  const width = Math.min(box.x + box.width, cell.x + cell.width) - Math.max(box.x, cell.x);
  const height = Math.min(box.y + box.height, cell.y + cell.height) - Math.max(box.y, cell.y);
  return 1 - (Math.max(0, width) * Math.max(0, height)) / (box.width * box.height);
}

const areaOf = (pieces: readonly Piece[]): number => pieces.reduce((sum, { indices }) => sum + indices.length, 0);

/** How many whole weapons there are among the pieces. */
function bodiesAmong(pieces: readonly Piece[]): number {
  const largest = Math.max(...pieces.map(({ indices }) => indices.length));
  return pieces.filter(({ indices }) => indices.length > 0.4 * largest).length;
}

/** Why the cells don't hold one pose each, if they don't. */
function misfit(cells: readonly Box[], pieces: readonly Piece[], poses: number): string | undefined {
  const groups = sortInto(cells, pieces);
  const usual = areaOf(pieces) / poses;
  for (const [i, group] of groups.entries()) {
    if (i >= poses && group.length > 0) return `something is drawn after the last pose, in cell ${i + 1}`;
    if (i >= poses) continue;
    if (areaOf(group) < usual / 5) return `pose ${i + 1} is empty`;
    if (spillOf(boxRound(group), cells[i] as Box) > SPILL) return `pose ${i + 1} isn't inside its cell`;
  }
  return undefined;
}

/** Of the grids that hold one pose a cell, the one with the squarest cells. */
export function findLayout(sheet: Picture, pieces: readonly Piece[], poses: number, given: Partial<Layout>): Layout {
  const { margin = 0, spacing = 0 } = given;
  const bodies = bodiesAmong(pieces);
  const grids = Array.from({ length: poses }, (_, i) => ({ columns: i + 1, rows: Math.ceil(poses / (i + 1)) }));
  const oblong = ({ columns, rows }: Layout): number =>
    Math.abs(Math.log(sheet.width / columns / (sheet.height / rows)));
  const layouts = (given.columns && given.rows ? [{ columns: given.columns, rows: given.rows }] : grids)
    .map((grid) => ({ ...grid, margin, spacing }))
    .sort((a, b) => oblong(a) - oblong(b));
  const likeliest = layouts[0] as Layout;
  const size = `${likeliest.columns}×${likeliest.rows}`;
  if (likeliest.columns * likeliest.rows < poses) throw new Error(`a grid of ${size} can't hold ${poses} poses`);
  // With a grid given, a pose may come apart in large pieces.
  const counted = bodies <= poses || given.columns;
  const found = counted && layouts.find((layout) => !misfit(cellsOf(sheet, layout), pieces, poses));
  if (found) return found;
  if (bodies !== poses && !given.columns) {
    const hint = 'poses must not touch, and grid lines must be left out. If it is right, give --grid';
    throw new Error(`it seems to have ${bodies} ${bodies === 1 ? 'pose' : 'poses'}, not ${poses} (${hint})`);
  }
  const problem = misfit(cellsOf(sheet, likeliest), pieces, poses);
  throw new Error(`read as ${size} equal cells, ${problem} (see --grid, --margin and --spacing)`);
}

export function posesIn(sheet: Picture, pieces: readonly Piece[], layout: Layout, count: number): Pose[] {
  const from = pixelsOf(sheet);
  return sortInto(cellsOf(sheet, layout), pieces)
    .slice(0, count)
    .map((group, i) => {
      if (group.length === 0) throw new Error(`pose ${i + 1} is empty`);
      const box = boxRound(group);
      const picture = blank(box.width, box.height);
      const to = pixelsOf(picture);
      for (const { indices } of group) {
        for (const at of indices) {
          to[(Math.floor(at / sheet.width) - box.y) * box.width + (at % sheet.width) - box.x] = from[at] as number;
        }
      }
      return { ...box, picture, area: areaOf(group), pieces: group.length };
    });
}

/** The colour at a point of the sheet, if it is this pose's. */
export function samplerOf({ x: left, y: top, width, height, picture }: Pose): (x: number, y: number) => number {
  const pixels = pixelsOf(picture);
  return (x, y) => {
    const column = Math.floor(x) - left;
    const row = Math.floor(y) - top;
    return column < 0 || row < 0 || column >= width || row >= height ? 0 : (pixels[row * width + column] as number);
  };
}
