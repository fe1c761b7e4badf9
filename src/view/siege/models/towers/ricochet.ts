import { BARE, BRASS, IRON, paint } from '../../../models/finishes';
import { ALONG_X, ALONG_Z, type Triple } from '../../../models/kit';
import { Drawing, MIRRORED } from './drawing';
import type { Fitment } from './fitment';
import { footing, pennant } from './footing';
import { IVORY, TEAL, trimmed } from './paintwork';

const MUZZLE = { height: 0.76, reach: 0.85 };
const TEETH = 12;
/** Less of a mirror than bare steel, which goes dark when seen from above. */
const EDGE = { ...BARE, colour: '#c9ced4', metal: 0.4 };

/** A painted disc with raked steel teeth, lying flat unless turned. */
function blade(fitment: Fitment, accent: string, radius: number, at: Triple, turn: Triple = [0, 0, 0]): void {
  const corners = Array.from({ length: TEETH * 2 }, (_, index) => ({
    angle: ((Math.floor(index / 2) + (index % 2) * 0.85) * 2 * Math.PI) / TEETH,
    out: radius * (index % 2 ? 1 : 0.82),
  }));
  const xs = corners.map(({ angle, out }) => out * Math.cos(angle));
  const ys = corners.map(({ angle, out }) => out * Math.sin(angle));
  const face = trimmed(paint(accent), 'spiral');
  fitment
    .plate(EDGE, xs, ys, 0.03, at, { turn: [ALONG_Z[0] + turn[0], turn[1], 0] })
    .lathe(face, [radius * 0.78, radius * 0.75], [-0.04, 0.045], at, { turn, sides: TEETH });
}

/** A capstan that deals toothed discs from a stack, between two flywheels. */
export function ricochet(accent: string): Drawing {
  const drawing = new Drawing(MUZZLE);
  footing(drawing, accent);
  const capstan = drawing
    .fit({})
    .lathe(TEAL, [0.36, 0.46, 0.46, 0.3], [0, 0.1, 0.4, 0.48], [0, 0.42, 0.14], { sides: 14 })
    .block(IVORY, [0.6, 0.12, 0.62], [0, 0.64, -0.5], { bevel: 0.02 })
    .lathe(BRASS, [0.15, 0.15, 0.06, 0.06, 0.11, 0], [0, 0.14, 0.17, 0.34, 0.38, 0.44], [0, 0.9, 0.14], { sides: 8 });
  blade(capstan, accent, 0.66, [0, 0.96, 0.14]);
  drawing
    .fit({}, MIRRORED)
    .rod(IRON, 0.16, 0.16, [0.4, 0.76, -0.56])
    .rod(BRASS, 0.07, 0.28, [0.4, 0.73, -0.56], { sides: 6 });
  blade(drawing.fit({ recoil: 0.36 }), accent, 0.27, [0, MUZZLE.height, -0.62]);

  blade(drawing.fit({ rank: 1 }).rod(IRON, 0.24, 0.1, [0, 1.04, 0.14]), accent, 0.36, [0, 1.12, 0.14]);

  const spares = drawing
    .fit({ rank: 2 }, MIRRORED)
    .rod(BRASS, 0.08, 0.36, [0.58, 0.78, 0.14], { turn: ALONG_X, sides: 6 });
  blade(spares, accent, 0.33, [0.69, 0.8, 0.14], [1.1, Math.PI / 2, 0]);

  const keel = drawing.fit({ rank: 3 }).block(BRASS, [0.2, 0.2, 0.3], [0, 1.2, 0.14], { top: [0.8, 0.5] });
  blade(keel, accent, 0.36, [0, 1.28, 0.14], [Math.PI / 2, Math.PI / 2, 0]);
  pennant(drawing, accent, [0, 0.9, 0.62], 1.66);
  return drawing;
}
