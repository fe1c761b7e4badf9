import { stencil } from '../../shop/marks';
import type { Coat, Mark } from '../../shop/plan';
import { SIDES } from '../../shop/solids';

/** The same figure on front and back, as a supply spins. */
export const badge = (
  coat: Coat,
  figure: Parameters<typeof stencil>[1],
  y: number,
  depth: number,
  radius: number,
): Mark[] => SIDES.map((side) => stencil(coat, figure, 'z', [0, y, side * depth], radius));
