import { BRASS, IRON, lit, SOOT } from '../../../models/finishes';
import { ALONG_X, ALONG_Z } from '../../../models/kit';
import { Drawing, MIRRORED } from './drawing';
import type { Fitment } from './fitment';
import { footing, pennant } from './footing';
import { plated, TEAL, trimmed } from './paintwork';

const MUZZLE = { height: 0.8, reach: 1.05 };
const GLASS = { colour: '#12343f', metal: 0.5, rough: 0.15 };

function gun(fitment: Fitment, x: number, bore: number, reach: number): void {
  const [turn, length] = [ALONG_Z, reach - 0.2];
  const radii = [1.3, 1.3, 1.05, 0.9].map((share) => share * bore);
  fitment
    .lathe(IRON, radii, [0, length * 0.45, length * 0.48, length - 0.1], [x, MUZZLE.height, -0.2], { turn, sides: 8 })
    .lathe(BRASS, [bore, bore * 1.25, bore * 1.2], [0, 0.08, 0.13], [x, MUZZLE.height, 0.13 - reach], {
      turn,
      sides: 8,
    })
    .rod(SOOT, bore * 0.8, 0.02, [x, MUZZLE.height, -reach], { turn, sides: 8 });
}

/** An ironclad's angular gunhouse, which grows from one gun to three. */
export function cannon(accent: string): Drawing {
  const drawing = new Drawing(MUZZLE);
  footing(drawing, accent);
  drawing
    .fit({})
    .rod(IRON, 0.34, 0.14, [0, 0.47, 0])
    .block(trimmed(plated(accent), 'badge'), [1, 0.54, 1], [0, 0.79, 0.14], {
      bevel: 0.035,
      top: [0.8, 0.76],
      rake: 0.08,
      prow: 0.82,
    })
    .block(TEAL, [0.36, 0.36, 0.26], [0, 0.8, -0.32], { bevel: 0.04 })
    .block(TEAL, [1.0, 0.1, 1.0], [0, 0.55, 0.14], { bevel: 0.02, prow: 0.82 })
    .block(TEAL, [0.4, 0.34, 0.08], [0, 0.76, 0.63])
    .lathe(BRASS, [0.06, 0.06, 0.11, 0.03], [0, 0.1, 0.11, 0.17], [-0.27, 1.04, 0.46], { sides: 7 });
  const flanks = drawing.fit({}, MIRRORED).block(SOOT, [0.14, 0.05, 0.06], [0.2, 0.99, -0.18]);
  for (const z of [0, 0.32]) {
    const at = [0.398 + z * 0.085, 0.84, z] as const;
    const shape = { turn: [0, 0.08, -1.4], sides: 8 } as const;
    flanks.rod(BRASS, 0.085, 0.06, at, shape).rod(GLASS, 0.055, 0.075, at, { ...shape, sides: 6 });
  }
  gun(drawing.fit({ recoil: 0.2 }), 0, 0.12, MUZZLE.reach);

  drawing
    .fit({ rank: 1 }, MIRRORED)
    .block(TEAL, [0.16, 0.42, 0.74], [0.5, 0.74, 0.2], { bevel: 0.025, top: [0.7, 0.8], turn: [0, 0.08, 0.16] })
    .rod(BRASS, 0.09, 0.05, [0.57, 0.77, 0.2], { turn: ALONG_X, sides: 8 })
    .ball(lit('#ffe9b0', 1.5), 0.06, [0.585, 0.77, 0.2], { sides: 6 });

  gun(drawing.fit({ rank: 2, recoil: 0.14 }, MIRRORED), 0.28, 0.08, 0.86);

  drawing
    .fit({ rank: 3 })
    .lathe(TEAL, [0.17, 0.16, 0.1], [0, 0.17, 0.22], [0, 1.04, 0.46])
    .rod(BRASS, 0.055, 1.1, [0, 1.17, 0.46], { turn: ALONG_X, sides: 7 });
  drawing.fit({ rank: 3 }, MIRRORED).block(plated(accent), [0.14, 0.16, 0.2], [0.58, 1.17, 0.45], { bevel: 0.02 });
  pennant(drawing, accent, [0, 1.2, 0.46], 1.62);
  return drawing;
}
