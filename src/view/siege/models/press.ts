import type { BufferGeometry } from 'three';
import { BARE, COPPER, IRON, lit, paint, SOOT } from '../../models/finishes';
import { around, Kit, SIDES } from '../../models/kit';
import { decal, disc, strut } from './facets';

/** Tiles above the ground at which the raised hammer's bottom hangs. */
export const PRESS_LIFT = 1.7;
/** Tiles from the middle to each post: just outside the plot, so that a tank passes between them. */
const POST = 1.02;
const HEIGHT = 2.5;
const HAZARD = paint('#f0b323');
const CASTING = paint('#a8431f');

/** Four posts round a striped bed, tied at the top and open to the sky. */
export function pressFrame(): BufferGeometry {
  const kit = new Kit();
  kit.block([2, 0.03, 2], { colour: '#34322f', metal: 0.4, rough: 0.7 }, [0, 0.015, 0]);
  disc(kit, 0.56, HAZARD, [0, 0.034, 0], { sides: 16 });
  disc(kit, 0.47, { colour: '#1e1c1b' }, [0, 0.038, 0], { sides: 16 });
  around(4, (x, z, angle) => {
    const turn = [0, angle, 0] as const;
    for (let i = 0; i < 8; i++) {
      const along = (i - 3.5) * 0.22 + 0.11;
      decal(kit, [0.22, 0.22], i % 2 ? SOOT : HAZARD, [x * 0.88 + z * along, 0.034, z * 0.88 - x * along], { turn });
    }
    kit.block([2 * POST, 0.16, 0.1], CASTING, [x * POST, HEIGHT - 0.12, z * POST], { bevel: 0.02, turn });
    for (const side of SIDES) {
      const foot = [x * POST + z * side * POST, HEIGHT - 0.6, z * POST - x * side * POST] as const;
      strut(kit, foot, [x * POST + z * side * 0.5, HEIGHT - 0.16, z * POST - x * side * 0.5], 0.04, IRON);
    }
    const [postX, postZ] = [(x + z) * POST, (z - x) * POST];
    kit.block([0.28, 0.42, 0.28], CASTING, [postX, 0.21, postZ], { bevel: 0.025, top: [0.7, 0.7] });
    kit.rod(0.1, 0.14, HAZARD, [postX, 0.49, postZ], { sides: 8 });
    strut(kit, [postX, 0.4, postZ], [postX, HEIGHT, postZ], 0.07, BARE, { sides: 8 });
    kit.block([0.26, 0.28, 0.26], IRON, [postX, HEIGHT - 0.1, postZ], { bevel: 0.03 });
    kit.rod(0.08, 0.12, lit('#ff8a1e'), [postX, HEIGHT + 0.1, postZ], { sides: 6, tip: 0.05 });
  });
  return kit.build();
}

/** The falling weight: a spoked ring, so that what is under it shows from above, with a shoe on each post. */
export function pressHammer(): BufferGeometry {
  const kit = new Kit();
  around(4, (x, z, angle) => {
    const turn = [0, angle, 0] as const;
    kit.block([1.7, 0.36, 0.3], IRON, [x * 0.7, 0.28, z * 0.7], { bevel: 0.04, turn });
    for (let i = 0; i < 5; i++) {
      const along = (i - 2) * 0.22;
      const [atX, atZ] = [x * 0.7 + z * along, z * 0.7 - x * along];
      kit.block([0.22, 0.14, 0.33], i % 2 ? SOOT : HAZARD, [atX, 0.4, atZ], { turn });
      kit.block([0.08, 0.1, 0.12], BARE, [atX, 0.05, atZ], { turn, top: [2.2, 2] });
    }
    const corner = [0, angle + Math.PI / 4, 0] as const;
    kit.block([0.16, 0.3, 1.2], CASTING, [(x + z) * 0.56, 0.35, (z - x) * 0.56], { bevel: 0.02, turn: corner });
    kit.rod(0.14, 0.4, COPPER, [(x + z) * POST, 0.35, (z - x) * POST], { sides: 8 });
  });
  kit.rod(0.3, 0.56, IRON, [0, 0.28, 0], { sides: 8 });
  kit.rod(0.24, 0.08, CASTING, [0, 0.6, 0], { sides: 8, tip: 0.16 });
  return kit.build();
}
