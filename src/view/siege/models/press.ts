import type { BufferGeometry } from 'three';
import { BARE, IRON, lit, paint, SOOT } from '../../models/finishes';
import { around, Kit } from '../../models/kit';
import { decal, disc, strut } from './facets';

/** Tiles above the ground at which the raised hammer's bottom hangs. */
export const PRESS_LIFT = 1.45;
/** Tiles from the middle to each post: just outside the plot, so that a tank passes between them. */
const POST = 1.02;
const HEIGHT = 2.45;
/** Tiles across the hammer, and up to its deck. */
const HAMMER = { width: 1.76, deck: 0.66 };
/** Tiles from the hammer's bottom to its top. */
export const PRESS_CROWN = HAMMER.deck + 0.4;
const HAZARD = paint('#f0b323');
const CASTING = paint('#8fa9bd');

/** A border of warning stripes, `width` tiles across, lying at a height. */
function stripes(kit: Kit, width: number, height: number): void {
  const size = width / 9;
  around(4, (x, z, angle) => {
    for (let i = 0; i < 8; i++) {
      const [out, along] = [4 * size, (i - 3) * size];
      decal(kit, [size, size], i % 2 ? SOOT : HAZARD, [x * out + z * along, height, z * out - x * along], {
        turn: [0, angle, 0],
      });
    }
  });
}

/** Four columns round a striped bed. */
export function pressFrame(): BufferGeometry {
  const kit = new Kit();
  kit.block([2, 0.03, 2], { colour: '#57534d', metal: 0.4, rough: 0.7 }, [0, 0.015, 0]);
  disc(kit, 0.6, SOOT, [0, 0.034, 0], { sides: 16 });
  stripes(kit, 2, 0.034);
  around(4, (x, z) => {
    const [postX, postZ] = [(x + z) * POST, (z - x) * POST];
    kit.block([0.44, 0.3, 0.44], IRON, [postX, 0.15, postZ], { bevel: 0.03, top: [0.8, 0.8] });
    strut(kit, [postX, 0.3, postZ], [postX, HEIGHT, postZ], 0.14, BARE, { sides: 8 });
    kit.rod(0.2, 0.18, IRON, [postX, HEIGHT, postZ], { sides: 8 });
    kit.rod(0.11, 0.12, lit('#ff6a06', 1.3), [postX, HEIGHT + 0.15, postZ], { sides: 6, tip: 0.07 });
  });
  return kit.build();
}

/** The falling weight: a steel die under a solid casting, with a sleeve round each column. */
export function pressHammer(): BufferGeometry {
  const { width, deck } = HAMMER;
  const kit = new Kit();
  kit.block([width - 0.3, 0.22, width - 0.3], BARE, [0, 0.11, 0], { top: [1.15, 1.15] });
  kit.block([width, deck - 0.2, width], CASTING, [0, deck / 2 + 0.1, 0], { bevel: 0.04 });
  // Plain, as a hidden raider's hatching would be lost in stripes.
  decal(kit, [width - 0.08, width - 0.08], HAZARD, [0, deck + 0.006, 0]);
  decal(kit, [width - 0.32, width - 0.32], CASTING, [0, deck + 0.02, 0]);
  kit.rod(0.52, 0.26, CASTING, [0, deck + 0.13, 0], { sides: 12, tip: 0.44 });
  kit.rod(0.26, 0.14, BARE, [0, deck + 0.33, 0], { sides: 6 });
  around(4, (x, z, angle) => {
    kit.block([0.44, 0.5, 0.44], IRON, [(x + z) * POST, 0.5, (z - x) * POST], { bevel: 0.05 });
    kit.block([0.14, 0.16, 0.3], IRON, [x * 0.53, deck + 0.08, z * 0.53], { turn: [0, angle, 0] });
  });
  return kit.build();
}
