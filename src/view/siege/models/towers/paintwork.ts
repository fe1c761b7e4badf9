import * as finishes from '../../../models/finishes';
import type { Finish } from '../../../models/kit';

/** Detail that only a baked texture can hold. */
export type Trim = 'rivets' | 'badge' | 'masonry' | 'planks' | 'winding' | 'frost' | 'spiral' | 'ribs';

export interface Paintwork extends Finish {
  trims?: readonly Trim[];
}

export const trimmed = (finish: Paintwork, ...trims: Trim[]): Paintwork => ({
  ...finish,
  trims: [...(finish.trims ?? []), ...trims],
});
export const plated = (colour: string): Paintwork => trimmed(finishes.paint(colour), 'rivets');

/** Darker than the players' teal, so that every accent stands out from it. */
export const TEAL = plated('#0f7377');
export const IVORY = plated(finishes.IVORY.colour);
export const MASONRY = trimmed({ colour: '#8f8a7c', wear: 0.5 }, 'masonry');
export const DECKING = trimmed({ colour: '#4d3c2c' }, 'planks');
export const TIMBER = trimmed({ colour: '#96693c', rough: 0.7 }, 'planks');
export const COIL = trimmed(finishes.COPPER, 'winding');
