import { BRASS, COPPER, paint } from '../../../models/finishes';
import type { Triple } from '../../../models/kit';
import { Drawing, radial } from './drawing';
import type { Fitment } from './fitment';
import { DECK, footing, pennant } from './footing';
import { IVORY, type Paintwork, TEAL, trimmed } from './paintwork';

const ACROSS: Triple = [0, -Math.PI / 2, 0];

function crystal(fitment: Fitment, ice: Paintwork, at: Triple, height: number, lean: number = 0): void {
  const radii = [0.13, 0.2, 0].map((share) => share * height);
  fitment.lathe(ice, radii, [0, height * 0.62, height], at, { sides: 5, turn: [lean, 0, 0] });
}

/** A fishery's ice engine: six cooling vanes, a snowflake from above, round a crystal that it drives like a piston. */
export function frost(accent: string): Drawing {
  const drawing = new Drawing({ height: 1, reach: 0 });
  const ice: Paintwork = { colour: accent, rough: 0.15, metal: 0.2, glow: 0.18 };
  const vane = trimmed(paint(accent), 'frost');
  footing(drawing, accent, 6);
  drawing
    .fit({})
    .lathe(trimmed(IVORY, 'frost'), [0.3, 0.33, 0.33, 0.26], [0, 0.06, 0.34, 0.42], [0, DECK, 0], { sides: 12 })
    .lathe(TEAL, [0.29, 0.31, 0.24], [0, 0.08, 0.1], [0, 0.81, 0], { sides: 12 });
  drawing
    .fit({}, radial(6))
    .plate(vane, [0.28, 0.66, 0.8, 0.66, 0.28], [0.04, 0.1, 0.22, 0.32, 0.42], 0.13, [0, DECK, 0], { turn: ACROSS })
    .pipe(COPPER, 0.035, [0.24, 0.32, 0.42], [0.24, 0.62, 0.42], [0.15, 0.7, 0.26]);
  crystal(drawing.fit({ plunge: 0.22 }), ice, [0, 0.6, 0], 0.9);

  drawing
    .fit({ rank: 1 }, radial(6))
    .plate(vane, [0, 0.2, 0.17, 0, -0.17, -0.2], [0.42, 0.62, 0.7, 0.56, 0.7, 0.62], 0.09, [0, 0.7, 0], {
      turn: [Math.PI / 2, 0, 0],
    });
  crystal(drawing.fit({ rank: 2, plunge: 0.14 }, radial(6)), ice, [0, 0.82, 0.17], 0.5, 0.6);

  drawing.fit({ rank: 3 }).hoop(BRASS, 0.55, 0.04, [0, 0.8, 0], { sides: 12 });
  crystal(drawing.fit({ rank: 3 }, radial(6)), ice, [0, 0.68, 0.68], 0.46, 0.25);
  pennant(drawing, accent, [0.26, 0.8, 0.46], 1.62);
  return drawing;
}
