import { Box3, type Ray, Vector3 } from 'three';
import { PLOT_SIZE, PLOTS, type Plot, plotCentre } from '../../sim/siege/plots';
import { towerOn } from '../../sim/siege/siting';
import type { Siege } from '../../sim/siege/state';
import { floorOf, TOWER_HEIGHT } from './heights';

/** Tiles from a tower's middle to the side of its head. It is narrower than its plot, so the plot behind can be picked. */
const HEAD_HALF_WIDTH = 0.5;

/** The first plot that a ray meets: its ground, the wall on it, or its tower. */
export function plotAlong(siege: Siege, ray: Ray): Plot | null {
  const [box, hit] = [new Box3(), new Vector3()];
  let picked: Plot | null = null;
  let nearest = Infinity;
  const meet = (plot: Plot, half: number, top: number): void => {
    const { x, y: z } = plotCentre(plot);
    box.min.set(x - half, 0, z - half);
    box.max.set(x + half, top, z + half);
    if (!ray.intersectBox(box, hit) || hit.distanceTo(ray.origin) >= nearest) return;
    nearest = hit.distanceTo(ray.origin);
    picked = plot;
  };
  for (const plot of PLOTS) {
    // A hair above the ground, as a box with no height is missed by rounding.
    const floor = floorOf(siege, plot) + 0.001;
    meet(plot, PLOT_SIZE / 2, floor);
    if (towerOn(siege, plot)) meet(plot, HEAD_HALF_WIDTH, floor + TOWER_HEIGHT);
  }
  return picked;
}
