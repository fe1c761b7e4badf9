import { BARE, BRASS, COPPER, IRON, paint } from '../../../models/finishes';
import { ALONG_X, ALONG_Z, type Triple } from '../../../models/kit';
import { Drawing, MIRRORED } from './drawing';
import type { Fitment } from './fitment';
import { footing, pennant } from './footing';
import { IVORY, type Paintwork, TEAL, TIMBER, trimmed } from './paintwork';

const MUZZLE = { height: 0.9, reach: 0.95 };
const CORD = { colour: '#e6d6a8' };

function harpoon(fitment: Fitment, venom: Paintwork, x: number, reach: number): void {
  fitment
    .pipe(BARE, 0.032, [x, MUZZLE.height, 0.1], [x, MUZZLE.height, 0.2 - reach])
    .lathe(venom, [0.03, 0.11, 0], [0.04, 0, 0.3], [x, MUZZLE.height, 0.3 - reach], { turn: ALONG_Z, sides: 4 });
}

function bow(fitment: Fitment, accent: string, at: Triple, size: number): void {
  const [xs, ys] = [
    [0, 0.36, 0.66, 0.84, 0.58, 0.32, 0],
    [0.1, 0.05, -0.13, -0.42, -0.23, -0.12, -0.09],
  ];
  fitment.plate(paint(accent), xs, ys, 0.1, at, { turn: ALONG_Z, scale: [size, size, 1] });
}

function carboy(fitment: Fitment, venom: Paintwork, [x, y, z]: Triple, radius: number): void {
  const sides = radius > 0.2 ? 12 : 8;
  fitment
    .ball(venom, radius, [x, y, z], { sides })
    .lathe(
      BRASS,
      [radius * 0.4, radius * 0.26, radius * 0.34],
      [radius * 0.88, radius * 1.15, radius * 1.4],
      [x, y, z],
      {
        sides: 6,
      },
    )
    .lathe(trimmed(TIMBER, 'winding'), [radius * 0.8, radius * 1.06], [-radius * 1.1, -radius * 0.15], [x, y, z], {
      sides,
    });
}

/** A whaler's harpoon bow, fed from a carboy of venom. */
export function dart(accent: string): Drawing {
  const drawing = new Drawing(MUZZLE);
  const venom: Paintwork = { colour: '#58c21c', rough: 0.12, glow: 0.3 };
  footing(drawing, accent, 6);
  const stock = drawing
    .fit({})
    .lathe(IRON, [0.3, 0.16, 0.16], [0, 0.1, 0.3], [0, 0.42, 0], { sides: 8 })
    .block(TIMBER, [0.24, 0.18, 1.3], [0, 0.77, 0.02], { bevel: 0.02 })
    .block(BRASS, [0.3, 0.2, 0.24], [0, 0.78, -0.42], { bevel: 0.02 });
  carboy(stock, venom, [0, 1.02, 0.45], 0.29);
  stock
    .hoop(BRASS, 0.29, 0.022, [0, 1.02, 0.45], { turn: ALONG_X, sides: 12 })
    .pipe(COPPER, 0.028, [0, 1.38, 0.45], [0, 1.38, 0.16], [0, 1.14, 0.02], [0, 0.9, 0.02]);
  const limbs = drawing.fit({}, MIRRORED).pipe(CORD, 0.02, [0.8, 0.8, -0.04], [0, 0.88, 0.14]);
  limbs
    .block(BRASS, [0.07, 0.13, 0.22], [0.36, 0.78, -0.38], { turn: [0, -0.3, 0] })
    .rod(BRASS, 0.07, 0.14, [0.78, 0.78, -0.07], { sides: 6 })
    .rod(IRON, 0.13, 0.05, [0.16, 0.76, 0.12], { turn: ALONG_X, sides: 8 });
  bow(limbs, accent, [0, 0.78, -0.42], 1);
  harpoon(drawing.fit({ recoil: 0.3 }), venom, 0, MUZZLE.reach);

  const stores = drawing.fit({ rank: 1 }, MIRRORED).block(TEAL, [0.5, 0.1, 0.3], [0.3, 0.64, 0.42]);
  carboy(stores, venom, [0.44, 0.85, 0.42], 0.16);

  drawing.fit({ rank: 2 }).block(IVORY, [0.62, 0.16, 0.22], [0, 0.88, -0.1], { bevel: 0.025 });
  harpoon(drawing.fit({ rank: 2, recoil: 0.22 }, MIRRORED), venom, 0.23, 0.84);

  const upper = drawing.fit({ rank: 3 }, MIRRORED).pipe(BRASS, 0.04, [0.12, 0.9, -0.12], [0.12, 1.1, -0.2]);
  bow(upper, accent, [0, 1.12, -0.2], 0.75);
  pennant(drawing, accent, [0, 1.3, 0.45], 1.7);
  return drawing;
}
