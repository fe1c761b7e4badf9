import { createBuilder } from '../../bots/siege/builder';
import { waysToGuard } from '../../bots/siege/maze';
import { refusalOf } from '../../sim/siege/orders';
import { type Plot, plotAt } from '../../sim/siege/plots';
import type { Siege } from '../../sim/siege/state';
import { wayFrom, waysOf } from '../../sim/siege/ways';
import type { Lesson } from '../../ui/siege/desk';

/** The route from each gate. */
export function routesOf(siege: Siege): Plot[][] {
  return siege.stage.gates.map((gate) => wayFrom(waysOf(siege, 'heavy'), plotAt(gate)));
}

/** A plot on which a cannon would do what a lesson asks, if there is one. */
export function spotFor(lesson: Lesson | null, siege: Siege): Plot | null {
  if (lesson === 'build') {
    const order = createBuilder({ towers: ['cannon'], cunning: false })(siege);
    return order?.type === 'build' ? order.plot : null;
  }
  if (lesson !== 'bend') return null;
  const { costs } = waysOf(siege, 'heavy');
  const lengthWith = (plot: Plot): number => waysToGuard(siege, costs.with(plot, Infinity)).flat().length;
  const open = routesOf(siege)
    .flat()
    .filter((plot) => !refusalOf(siege, { type: 'build', plot, kind: 'cannon' }));
  return open.toSorted((a, b) => lengthWith(b) - lengthWith(a))[0] ?? null;
}
