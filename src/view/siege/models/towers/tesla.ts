import { BRASS, COPPER, IRON, lit, paint } from '../../../models/finishes';
import { Drawing, radial } from './drawing';
import { DECK, footing, pennant } from './footing';
import { COIL, IVORY, plated, TEAL } from './paintwork';

const MUZZLE = { height: 1.3, reach: 0 };

/** A telegraph station's induction coil: a globe in an open ring, over three Leyden jars. */
export function tesla(accent: string): Drawing {
  const drawing = new Drawing(MUZZLE);
  const spark = lit('#8f68ff', 1.6);
  footing(drawing, accent, 6);
  drawing
    .fit({})
    .lathe(IVORY, [0.3, 0.3, 0.18], [0, 0.1, 0.17], [0, DECK, 0])
    .rod(COIL, 0.16, 0.56, [0, 0.84, 0])
    .hoop(paint(accent), 0.36, 0.085, [0, 1.1, 0], { sides: 14 });
  drawing.fit({ plunge: 0.1 }).ball(spark, 0.19, [0, MUZZLE.height, 0]);
  drawing
    .fit({}, radial(3))
    .block(TEAL, [0.16, 0.08, 0.4], [0, 0.45, 0.42])
    .lathe(plated(accent), [0.17, 0.17, 0.08], [0, 0.26, 0.34], [0, 0.46, 0.58], { sides: 8 })
    .lathe(BRASS, [0.085, 0.085, 0], [0, 0.06, 0.1], [0, 0.79, 0.58], { sides: 6 })
    .pipe(IRON, 0.028, [0, 0.86, 0.58], [0, 1.1, 0.38], [0, 1.1, 0.1]);

  drawing
    .fit({ rank: 1 })
    .lathe(IVORY, [0.16, 0.29, 0.16, 0.27, 0.16], [0, 0.03, 0.11, 0.14, 0.22], [0, 0.7, 0], { sides: 8 });

  drawing
    .fit({ rank: 2 }, radial(3))
    .pipe(BRASS, 0.036, [0, 0.5, -0.26], [0, 0.72, -0.68], [0, 1.12, -0.72])
    .ball(spark, 0.115, [0, 1.2, -0.72]);

  drawing.fit({ rank: 3 }).hoop(COPPER, 0.36, 0.07, [0, 0.9, 0], { sides: 12 });
  drawing
    .fit({ rank: 3 }, radial(3))
    .plate(BRASS, [0.32, 0.42, 0.4, 0.16, 0.3], [0, 0, 0.3, 0.54, 0.27], 0.08, [0, 1.12, 0], {
      turn: [0, -Math.PI / 2, 0],
    });
  pennant(drawing, accent, [0, 0.86, 0.58], 1.6);
  return drawing;
}
