import { BARE, BRASS, IRON, lit, paint, SOOT } from '../../../models/finishes';
import { ALONG_X, ALONG_Z } from '../../../models/kit';
import { Drawing, MIRRORED, radial } from './drawing';
import { footing, pennant } from './footing';
import { IVORY, plated, TEAL, trimmed } from './paintwork';

const MUZZLE = { height: 1.16, reach: 1.28 };
const RECOIL = 0.26;
const turn = ALONG_Z;

/** A lookout's long gun and telescope, high on a trestle. Its breech is short, to leave room for the barrel behind. */
export function sniper(accent: string): Drawing {
  const drawing = new Drawing(MUZZLE);
  const { height, reach } = MUZZLE;
  footing(drawing, accent, 6);
  drawing.fit({ still: true }).lathe(IVORY, [0.36, 0.2, 0.14, 0.28, 0.28], [0, 0.08, 0.4, 0.46, 0.535], [0, 0.42, 0]);
  drawing.fit({ still: true }, radial(3)).pipe(IRON, 0.045, [0, 0.3, 0.6], [0, 0.88, 0.18]);
  drawing
    .fit({})
    .block(trimmed(plated(accent), 'badge'), [0.52, 0.32, 0.9], [0, 1.11, 0.15], {
      bevel: 0.035,
      prow: 0.5,
      top: [0.8, 0.9],
    })
    .block(IRON, [0.34, 0.2, 0.14], [0, 1.1, 0.62], { bevel: 0.02 })
    .rod(BRASS, 0.11, 0.56, [0, 1.06, 0.04], { turn: ALONG_X, sides: 8 })
    .lathe(BRASS, [0.04, 0.06, 0.06, 0.1, 0.1], [0, 0.2, 0.42, 0.48, 0.62], [0.22, 1.36, 0.34], { turn, sides: 8 })
    .ball(lit(accent, 1.2), 0.085, [0.22, 1.36, -0.27], { scale: [1, 1, 0.6] })
    .pipe(IRON, 0.035, [0.14, 1.22, 0.06], [0.22, 1.34, 0.06]);
  drawing
    .fit({ recoil: RECOIL })
    .lathe(IVORY, [0.09, 0.085], [0, 0.4], [0, height, -0.24], { turn, sides: 8 })
    .lathe(BARE, [0.062, 0.05], [0, reach - 0.7], [0, height, -0.6], { turn, sides: 8 })
    .lathe(paint(accent), [0.06, 0.09, 0.08], [0, 0.05, 0.2], [0, height, 0.2 - reach], { turn, sides: 8 })
    .rod(SOOT, 0.05, 0.02, [0, height, -reach], { turn, sides: 6 });

  drawing.fit({ rank: 1 }, MIRRORED).block(plated(accent), [0.42, 0.42, 0.07], [0.31, 1.08, -0.14], {
    bevel: 0.02,
    top: [0.75, 1],
    turn: [0.55, -0.6, 0],
  });

  const jacket = drawing.fit({ rank: 2, recoil: RECOIL });
  for (const z of [-0.68, -0.82, -0.96]) jacket.rod(lit(accent, 0.7), 0.11, 0.06, [0, height, z], { turn, sides: 8 });
  drawing
    .fit({ rank: 2 }, MIRRORED)
    .lathe(TEAL, [0.06, 0.11, 0.11, 0.06], [0, 0.05, 0.42, 0.48], [0.33, 1.05, 0.6], { turn, sides: 8 });

  drawing.fit({ rank: 3, recoil: RECOIL }).block(BRASS, [0.34, 0.1, 0.18], [0, height, 0.13 - reach], { prow: 0.55 });
  drawing.fit({ rank: 3 }, MIRRORED).pipe(BRASS, 0.032, [0.16, 1.12, -0.2], [0.13, 1.14, -0.72]);
  pennant(drawing, accent, [-0.1, 1.2, 0.5], 1.7);
  return drawing;
}
