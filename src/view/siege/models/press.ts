import type { BufferGeometry } from 'three';
import { BARE, IRON, lit, paint, SOOT } from '../../models/finishes';
import { around, Kit } from '../../models/kit';
import { decal, disc, strut } from './facets';

/** Tiles above the ground at which the raised hammer's bottom hangs. */
export const PRESS_LIFT = 1.7;
/** Tiles from the middle to each post: just outside the plot, so that a tank passes between them. */
const POST = 1.02;
const HEIGHT = 2.5;
const HAZARD = paint('#f0b323');
const CASTING = paint('#a8431f');

/** Four posts round a striped bed. Nothing joins them overhead, where it would hide the lane. */
export function pressFrame(): BufferGeometry {
  const kit = new Kit();
  kit.block([2, 0.03, 2], { colour: '#77726a', metal: 0.4, rough: 0.7 }, [0, 0.015, 0]);
  disc(kit, 0.56, CASTING, [0, 0.034, 0], { sides: 16 });
  disc(kit, 0.47, { colour: '#5c5852' }, [0, 0.038, 0], { sides: 16 });
  around(4, (x, z, angle) => {
    const turn = [0, angle, 0] as const;
    for (let i = 0; i < 8; i++) {
      const along = (i - 3.5) * 0.22 + 0.11;
      decal(kit, [0.22, 0.22], i % 2 ? SOOT : HAZARD, [x * 0.88 + z * along, 0.034, z * 0.88 - x * along], { turn });
    }
    const [postX, postZ] = [(x + z) * POST, (z - x) * POST];
    kit.block([0.28, 0.42, 0.28], CASTING, [postX, 0.21, postZ], { bevel: 0.025, top: [0.7, 0.7] });
    kit.rod(0.1, 0.14, HAZARD, [postX, 0.49, postZ], { sides: 8 });
    strut(kit, [postX, 0.4, postZ], [postX, HEIGHT, postZ], 0.085, BARE, { sides: 8 });
    kit.block([0.26, 0.28, 0.26], IRON, [postX, HEIGHT - 0.1, postZ], { bevel: 0.03 });
    kit.rod(0.08, 0.12, lit('#ff6a06', 1.3), [postX, HEIGHT + 0.1, postZ], { sides: 6, tip: 0.05 });
  });
  return kit.build();
}

/** The falling weight: a toothed grid, so that what is under it shows from above, with a sleeve round each post. */
export function pressHammer(): BufferGeometry {
  const kit = new Kit();
  around(4, (x, z, angle) => {
    const turn = [0, angle, 0] as const;
    kit.block([1.84, 0.26, 0.14], CASTING, [x * 0.9, 0.27, z * 0.9], { bevel: 0.025, turn });
    for (let i = -2; i <= 2; i++) {
      kit.block([0.03, 0.15, 0.03], BARE, [x * 0.9 + z * i * 0.32, 0.075, z * 0.9 - x * i * 0.32], {
        top: [6, 4],
        turn,
      });
    }
    kit.block([0.34, 0.46, 0.34], IRON, [(x + z) * POST, 0.33, (z - x) * POST], { bevel: 0.04 });
    kit.block([0.36, 0.1, 0.36], HAZARD, [(x + z) * POST, 0.33, (z - x) * POST]);
    kit.block([0.05, 0.12, 1.7], BARE, [z * 0.3, 0.2, -x * 0.3], { turn });
    kit.block([0.02, 0.15, 0.02], BARE, [(x + z) * 0.3, 0.075, (z - x) * 0.3], { top: [6, 6] });
  });
  return kit.build();
}
