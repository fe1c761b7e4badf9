import { BRASS, IRON, lit, paint } from '../../../models/finishes';
import type { Triple } from '../../../models/kit';
import { type Drawing, radial } from './drawing';
import { DECKING, IVORY, MASONRY, TEAL } from './paintwork';

/** Tiles from the ground to the top of the turntable. */
export const DECK = 0.42;
/** Tiles from the axis to a bollard, along x and along z. */
const CORNER = 0.72;

/** What every tower stands on. It tells rank alike for all: bollards, then bulwarks, then brass and lamps. */
export function footing(drawing: Drawing, accent: string, sides: number = 16): void {
  drawing
    .fit({ still: true })
    .lathe(MASONRY, [0.88, 0.8, 0.71], [0, 0.26, 0.29], [0, 0, 0], { sides })
    .lathe(IRON, [0.72, 0.71], [0.28, 0.31], [0, 0, 0], { sides })
    .lathe(DECKING, [0.66, 0.66], [0.28, 0.32], [0, 0, 0], { sides })
    .lathe(TEAL, [0.44, 0.42, 0.38], [0.3, DECK - 0.02, DECK], [0, 0, 0], { sides: 12 });

  drawing
    .fit({ still: true, rank: 1 }, radial(4))
    .block(MASONRY, [0.3, 0.22, 0.4], [0.56, 0.11, 0.56], { turn: [0, Math.PI / 4, 0] })
    .block(MASONRY, [0.44, 0.34, 0.44], [CORNER, 0.17, CORNER], { top: [0.84, 0.84] })
    .lathe(IRON, [0.13, 0.09], [0, 0.1], [CORNER, 0.34, CORNER], { sides: 6 })
    .lathe(paint(accent), [0.15, 0.11], [0.09, 0.15], [CORNER, 0.34, CORNER], { sides: 6 });

  drawing
    .fit({ still: true, rank: 2 }, radial(4))
    .block(TEAL, [1.12, 0.4, 0.2], [0, 0.2, 0.84], { top: [1, 0.6], rake: -0.05 })
    .block(IVORY, [1.1, 0.04, 0.06], [0, 0.42, 0.79]);

  drawing
    .fit({ still: true, rank: 3 }, radial(4))
    .block(BRASS, [0.42, 0.06, 0.42], [CORNER, 0.34, CORNER])
    .block(BRASS, [0.3, 0.45, 0.23], [0, 0.235, 0.835], { top: [0.7, 0.75], rake: -0.04 })
    .ball(lit(accent, 0.6), 0.1, [CORNER, 0.55, CORNER], { sides: 7 });
}

/** The swallow-tailed pennant of the highest rank. It streams aslant, so that it shows from above too. */
export function pennant(drawing: Drawing, accent: string, [x, y, z]: Triple, top: number): void {
  drawing
    .fit({ rank: 3 })
    .pipe(IRON, 0.018, [x, y, z], [x, top, z])
    .plate(lit(accent, 0.25), [0, 0, 0.5, 0.34, 0.5], [0, -0.26, -0.24, -0.13, -0.02], 0.016, [x, top, z], {
      turn: [-0.6, -0.7, 0],
    });
}
