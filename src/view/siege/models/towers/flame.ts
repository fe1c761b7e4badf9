import { BRASS, COPPER, IRON, lit } from '../../../models/finishes';
import { ALONG_Z, type Triple } from '../../../models/kit';
import { Drawing, MIRRORED } from './drawing';
import type { Fitment } from './fitment';
import { footing, pennant } from './footing';
import { IVORY, plated, TEAL, trimmed } from './paintwork';

const MUZZLE = { height: 0.8, reach: 0.92 };
/** Yellow, as red is the Snuffers' light. */
const FIRE = lit('#ff9d14', 1.3);

function horn(fitment: Fitment, at: Triple, size: number, yaw: number, sides: number): void {
  const shape = { turn: [ALONG_Z[0], yaw, 0], scale: [size, size, size], sides } as const;
  fitment
    .lathe(BRASS, [0.08, 0.1, 0.16, 0.28, 0.24, 0.12], [0, 0.3, 0.52, 0.68, 0.68, 0.54], at, shape)
    .lathe(FIRE, [0.13, 0.14, 0], [0.54, 0.65, 0.84], at, { ...shape, sides: 6 });
}

function oilTank(fitment: Fitment, accent: string, at: Triple, size: number): void {
  const shape = { turn: ALONG_Z, scale: [size, size, size] } as const;
  fitment
    .lathe(plated(accent), [0.1, 0.2, 0.24, 0.24, 0.2, 0.1], [-0.5, -0.44, -0.34, 0.34, 0.44, 0.5], at, shape)
    .rod(IVORY, 0.25, 0.13, at, shape);
}

/** A foghorn that has been put to burning lamp oil, between the two tanks that feed it. */
export function flame(accent: string): Drawing {
  const drawing = new Drawing(MUZZLE);
  footing(drawing, accent);
  drawing
    .fit({})
    .block(TEAL, [0.9, 0.16, 0.6], [0, 0.5, 0.16], { bevel: 0.02 })
    .block(trimmed(IRON, 'rivets'), [0.34, 0.46, 0.8], [0, 0.78, 0.12], { bevel: 0.04 })
    .lathe(COPPER, [0.12, 0.085, 0.085, 0.15, 0.1], [0, 0.08, 0.26, 0.36, 0.36], [0, 1, 0.32], { sides: 8 })
    .lathe(FIRE, [0.1, 0], [0, 0.12], [0, 1.36, 0.32], { sides: 6 });
  const flanks = drawing.fit({}, MIRRORED);
  oilTank(flanks, accent, [0.39, 0.8, 0.2], 1);
  flanks.pipe(COPPER, 0.04, [0.39, 1, -0.06], [0.3, 1.12, -0.06], [0.08, 1.12, -0.1], [0.06, 0.98, -0.14]);
  horn(drawing.fit({ recoil: 0.08 }), [0, MUZZLE.height, -0.22], 1, 0, 12);

  drawing.fit({ rank: 1 }, MIRRORED).block(TEAL, [0.08, 0.4, 0.62], [0.65, 0.74, 0.2], { bevel: 0.02, top: [1, 0.75] });
  horn(drawing.fit({ rank: 2, recoil: 0.05 }, MIRRORED), [0.37, 0.78, -0.26], 0.62, -0.22, 8);

  oilTank(drawing.fit({ rank: 3 }, MIRRORED), accent, [0.33, 1.16, 0.4], 0.64);
  pennant(drawing, accent, [0, 0.9, 0.52], 1.68);
  return drawing;
}
