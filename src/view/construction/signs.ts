import { DANGER_COLOUR, SEAT_COLOURS } from '../../content/colours';
import { type Brush, isPaint } from '../../content/construction';
import type { Point, Stage } from '../../content/stage';
import { FIELD_SIZE } from '../../content/terrain';
import { footprint, PIECE_SIZE, sizeOf } from '../../sim/construction/footprint';
import type { Warning } from '../../sim/construction/warnings';
import { MIDDLE } from '../land/relief';
import { INK, type Overlay } from '../overlay';

const PAPER = '#fff8e0';
const GATE_COLOUR = '#ffb4a6';
/** CSS pixels. */
const BADGE = { least: 7, most: 12 };

/** Strokes a line through points of the ground, with a dark edge that shows it on any terrain. */
function trace(overlay: Overlay, points: readonly Point[], colour: string, width: number, wash: number = 0): void {
  const { pen, seen } = overlay;
  pen.beginPath();
  for (const point of points) {
    overlay.project(point, 0);
    pen.lineTo(seen.x, seen.y);
  }
  if (wash > 0) pen.closePath();
  pen.globalAlpha = wash;
  pen.fillStyle = colour;
  pen.fill();
  pen.globalAlpha = 0.6;
  pen.strokeStyle = INK;
  pen.lineWidth = width + 2.5;
  pen.stroke();
  pen.globalAlpha = 1;
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

function square({ x, y }: Point, size: number): Point[] {
  const half = size / 2;
  return [
    { x: x - half, y: y - half },
    { x: x + half, y: y - half },
    { x: x + half, y: y + half },
    { x: x - half, y: y + half },
  ];
}

interface Livery {
  colour: string;
  ink?: string;
  /** From 0 for a square to 1 for a disc. */
  rounding?: number;
}

function badge(overlay: Overlay, at: Point, text: string, { colour, ink = INK, rounding = 1 }: Livery): void {
  if (!overlay.project(at, 0.2)) return;
  const { pen, seen } = overlay;
  const radius = Math.min(BADGE.most, Math.max(BADGE.least, overlay.scaleAt(at) * 0.42));
  pen.beginPath();
  pen.roundRect(seen.x - radius, seen.y - radius, 2 * radius, 2 * radius, radius * rounding);
  pen.fillStyle = colour;
  pen.strokeStyle = INK;
  pen.lineWidth = 3;
  pen.stroke();
  pen.fill();
  pen.fillStyle = ink;
  pen.font = `600 ${radius * 1.5}px "Barlow Semi Condensed", sans-serif`;
  pen.fillText(text, seen.x, seen.y + radius * 0.52);
}

/** Where a place's number stands. */
export const corner = ({ x, y }: Point): Point => ({ x: x - 0.85, y: y - 0.75 });

/** Numbers the gates on discs, in their order of use, and the starts on squares, by player. */
export function signPlaces({ gates, starts }: Stage, overlay: Overlay): void {
  for (const [index, gate] of gates.entries()) badge(overlay, corner(gate), String(index + 1), { colour: GATE_COLOUR });
  for (const [seat, start] of starts.entries())
    badge(overlay, corner(start), String(seat + 1), { colour: SEAT_COLOURS[seat] ?? PAPER, rounding: 0.2 });
}

export function signWarnings(warnings: readonly Warning[], time: number, overlay: Overlay): void {
  for (const { at } of warnings) {
    trace(overlay, square(at, PIECE_SIZE), DANGER_COLOUR, 2.5, 0.3 + 0.15 * Math.sin(time * 4));
    badge(overlay, { x: at.x + 0.85, y: at.y - 0.75 }, '!', { colour: DANGER_COLOUR, ink: PAPER });
  }
}

/** The mirror's lines, and the squares that a press would change. */
export function signBrush(brush: Brush, cursor: Point | null, overlay: Overlay): void {
  const mirror = isPaint(brush.tool) ? brush.mirror : 'off';
  const ends = [0, FIELD_SIZE];
  overlay.pen.setLineDash([7, 7]);
  if (mirror === 'across' || mirror === 'both')
    trace(
      overlay,
      ends.map((y) => ({ x: MIDDLE, y })),
      PAPER,
      1.5,
    );
  if (mirror === 'down' || mirror === 'both')
    trace(
      overlay,
      ends.map((x) => ({ x, y: MIDDLE })),
      PAPER,
      1.5,
    );
  overlay.pen.setLineDash([]);
  if (!cursor) return;
  for (const [index, middle] of footprint(brush, cursor).entries())
    trace(overlay, square(middle, sizeOf(brush)), PAPER, index === 0 ? 2.5 : 1, index === 0 ? 0.25 : 0.15);
}
