import { LAMP_COLOUR } from '../../content/colours';
import { PLOT_SIZE, type Plot, plotCentre } from '../../sim/siege/plots';
import type { Siege } from '../../sim/siege/state';
import type { Overlay } from '../overlay';
import { CLEARANCE, floorOf } from './heights';
import type { Easel } from './paint/easel';
import { GOLD } from './paint/inks';
import { Mark, RIM } from './paint/marks';

const ARROW = new Path2D('M0 0-12-13H-5V-26H5V-13H12Z');

/** The plot that a lesson points at has a frame on the ground, and an arrow over it. */
export function drawSpot(siege: Siege, plot: Plot, { signs }: Easel): void {
  const { x, y } = plotCentre(plot);
  signs.paint(Mark.corners, x, floorOf(siege, plot) + CLEARANCE, y, PLOT_SIZE + RIM, GOLD, 1);
}

export function signSpot(plot: Plot, time: number, overlay: Overlay): void {
  if (!overlay.project(plotCentre(plot), 0.3)) return;
  const { pen, seen } = overlay;
  pen.save();
  pen.translate(seen.x, seen.y - 8 * Math.abs(Math.sin(time * 3)));
  pen.fillStyle = LAMP_COLOUR;
  pen.stroke(ARROW);
  pen.fill(ARROW);
  pen.restore();
}
