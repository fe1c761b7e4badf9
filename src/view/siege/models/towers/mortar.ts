import { BRASS, IRON, paint, SOOT } from '../../../models/finishes';
import { ALONG_X, type Triple } from '../../../models/kit';
import { Drawing, MIRRORED } from './drawing';
import type { Fitment } from './fitment';
import { footing, pennant } from './footing';
import { IVORY, plated, TEAL, TIMBER } from './paintwork';

/** Radians from upright. */
const LEAN = 0.6;
const turn: Triple = [-LEAN, 0, 0];
const BREECH: Triple = [0, 0.5, 0.2];
const along = (length: number): Triple => [0, BREECH[1] + length * Math.cos(LEAN), BREECH[2] - length * Math.sin(LEAN)];

function pot(fitment: Fitment, accent: string, at: Triple, size: number, sides: number): void {
  const shape = { turn, scale: [size, size, size], sides } as const;
  fitment
    .lathe(plated(accent), [0.2, 0.37, 0.43, 0.41], [0, 0.1, 0.3, 0.74], at, shape)
    .lathe(paint(accent), [0.41, 0.48, 0.47, 0.33, 0.3], [0.68, 0.75, 0.88, 0.88, 0.76], at, shape)
    .lathe(SOOT, [0.325, 0.3], [0.76, 0.8], at, shape);
}

/** A bomb ketch's fat pot on a timber bed, known from above by its black mouth. */
export function mortar(accent: string): Drawing {
  const drawing = new Drawing({ height: 1.23, reach: 0.3 });
  footing(drawing, accent);
  drawing.fit({}).block(TIMBER, [1.04, 0.12, 1.04], [0, 0.48, 0.08], { bevel: 0.02 });
  drawing
    .fit({}, MIRRORED)
    .plate(TEAL, [-0.42, 0.55, 0.55, 0.2, -0.1], [0, 0, 0.12, 0.42, 0.42], 0.12, [0.46, 0.53, 0], {
      turn: [0, -Math.PI / 2, 0],
    })
    .rod(BRASS, 0.1, 0.2, [0.46, 0.8, 0.04], { turn: ALONG_X, sides: 8 });
  const barrel = drawing.fit({ recoil: 0.09, plunge: 0.13 });
  pot(barrel, accent, BREECH, 1, 14);
  barrel.lathe(IVORY, [0.435, 0.428], [0.42, 0.54], BREECH, { turn, sides: 14 });

  const bombs = drawing.fit({ rank: 1 }).block(TIMBER, [0.86, 0.1, 0.26], [0, 0.55, 0.66]);
  for (const x of [-0.26, 0, 0.26])
    bombs.ball(IRON, 0.12, [x, 0.69, 0.66]).pipe(BRASS, 0.035, [x, 0.78, 0.66], [x, 0.84, 0.67]);

  pot(drawing.fit({ rank: 2, recoil: 0.05, plunge: 0.07 }, MIRRORED), accent, [0.66, 0.58, 0.2], 0.5, 8);

  drawing
    .fit({ rank: 3, recoil: 0.09, plunge: 0.13 })
    .hoop(BRASS, 0.46, 0.07, along(0.88), { turn, sides: 14 })
    .hoop(IRON, 0.43, 0.04, along(0.62), { turn, sides: 14 });
  pennant(drawing, accent, [0.44, 0.55, 0.55], 1.6);
  return drawing;
}
