import { LAMP_COLOUR } from '../../content/colours';
import { PLOT_SIZE, type Plot, plotCentre } from '../../sim/siege/plots';
import type { Siege } from '../../sim/siege/state';
import type { Overlay } from '../overlay';
import { CLEARANCE, floorOf } from './heights';
import type { Easel } from './paint/easel';
import { GOLD } from './paint/inks';
import { Mark, RIM } from './paint/marks';

/** Its tip ends near the plot's middle, or it would seem to point at the plot below. */
const ARROW = new Path2D('M0 5-10-6H-4V-15H4V-6H10Z');
/** CSS pixels to a tile at which the arrow has its drawn size. */
const DRAWN_FOR = 14;

/** The plot that a lesson points at has a frame on the ground, and an arrow that keeps within it, as people tap the arrow. */
export function drawSpot(siege: Siege, plot: Plot, { signs }: Easel): void {
  const { x, y } = plotCentre(plot);
  signs.paint(Mark.corners, x, floorOf(siege, plot) + CLEARANCE, y, PLOT_SIZE + RIM, GOLD, 1);
}

export function signSpot(plot: Plot, time: number, overlay: Overlay): void {
  if (!overlay.project(plotCentre(plot), 0)) return;
  const { pen, seen } = overlay;
  const scale = overlay.scaleAt(plotCentre(plot)) / DRAWN_FOR;
  pen.save();
  pen.transform(scale, 0, 0, scale, seen.x, seen.y - 3 * scale * Math.abs(Math.sin(time * 3)));
  pen.fillStyle = LAMP_COLOUR;
  pen.stroke(ARROW);
  pen.fill(ARROW);
  pen.restore();
}
