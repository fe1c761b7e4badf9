import { BRASS, IRON, IVORY, lit, paint } from '../../../models/finishes';
import type { Triple } from '../../../models/kit';
import { Drawing, MIRRORED, radial } from './drawing';
import type { Fitment } from './fitment';
import { DECK, footing } from './footing';
import { TEAL, TIMBER, trimmed } from './paintwork';

const MASTHEAD = 1.5;
/** The accent deepened, as sunlight bleaches it to the cannon's sand. */
const GOLD = '#ffb424';
const CORD = { colour: '#e6d6a8' };

function lantern(fitment: Fitment, at: Triple): void {
  fitment
    .lathe(lit(GOLD, 0.8), [0.08, 0.14, 0.11], [-0.3, -0.18, -0.06], at, { sides: 6 })
    .lathe(TEAL, [0.125, 0.02], [-0.06, 0.04], at, { sides: 6 });
}

/** A ship's mast dressed overall, with a yard, lanterns and four staysails that make a pinwheel from above. */
export function signalMast(accent: string): Drawing {
  const drawing = new Drawing({ height: 1.25, reach: 0 });
  const canvas = trimmed({ colour: GOLD, rough: 0.7, glow: 0.12 }, 'ribs');
  footing(drawing, accent);
  drawing
    .fit({ still: true })
    .lathe(TIMBER, [0.1, 0.05], [0, MASTHEAD - DECK], [0, DECK, 0], { sides: 8 })
    .lathe(BRASS, [0.17, 0.11], [0, 0.12], [0, DECK, 0], { sides: 8 });
  drawing
    .fit({ still: true }, radial(4))
    .plate(canvas, [-0.3, 0.6, 0.36, 0.02], [0, 0, 0.42, 0.86], 0.025, [0, 0.48, 0.66], { turn: [-0.76, 0, 0] })
    .pipe(TIMBER, 0.028, [-0.28, 0.28, 0.64], [-0.3, 0.48, 0.66], [0.64, 0.48, 0.66]);
  drawing.fit({ plunge: 0.08 }).ball(lit(GOLD, 0.8), 0.115, [0, MASTHEAD + 0.07, 0]);
  const yard = drawing.fit({}, MIRRORED).pipe(TIMBER, 0.04, [0, 1.32, 0], [0.62, 1.32, 0]);
  lantern(yard.pipe(CORD, 0.012, [0.58, 1.33, 0], [0, MASTHEAD, 0]), [0.56, 1.29, 0]);

  drawing.fit({ rank: 1 }).lathe(TEAL, [0.1, 0.2, 0.22, 0.18, 0.17], [0, 0.06, 0.2, 0.2, 0.1], [0, 1.16, 0]);

  const gaff = drawing.fit({ rank: 2 }, radial(2)).pipe(TIMBER, 0.036, [0, 1.26, 0], [0, 1.26, 0.6]);
  lantern(gaff, [0, 1.23, 0.55]);

  const bunting = drawing.fit({ rank: 3, still: true }, radial(4)).pipe(IRON, 0.012, [0.72, 0.6, 0.72], [0, 1.16, 0]);
  for (const [index, flag] of [paint(TEAL.colour), IVORY, paint(TEAL.colour)].entries()) {
    const out = 0.6 - index * 0.16;
    bunting.plate(flag, [-0.12, 0.12, 0], [0.06, -0.06, -0.24], 0.014, [out, 1.16 - out * 0.78, out], {
      turn: [-0.8, -Math.PI / 4, 0],
    });
  }
  drawing.fit({ rank: 3, plunge: 0.08 }).hoop(BRASS, 0.22, 0.03, [0, MASTHEAD + 0.07, 0]);
  drawing
    .fit({ rank: 3, plunge: 0.08 }, radial(8))
    .lathe(BRASS, [0.05, 0], [0.22, 0.4], [0, MASTHEAD + 0.07, 0], { turn: [1.4, 0, 0], sides: 3 });
  return drawing;
}
