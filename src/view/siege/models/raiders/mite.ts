import { BARE, IRON, paint, SOOT } from '../../../models/finishes';
import { type Finish, Kit, SIDES, type Triple } from '../../../models/kit';
import type { TankModel } from '../../../models/tank-model';
import { hull, strut } from '../facets';
import { stride } from './gear';
import { EYE } from './marks';

export const CARAPACE = paint('#e9f23c');

/** A mite's body alone, with its legs folded away, as carriers hold it. */
export function stowedMite(kit: Kit, at: Triple, scale: number = 1, turn: Triple = [0, 0, 0]): void {
  const placing = { turn, scale: [scale, scale, scale] } as const;
  const part = (half: readonly Triple[], finish: Finish): void => hull(kit, half, finish, at, placing);
  part(
    [
      [0.12, 0, -0.11],
      [0.18, 0.02, 0.05],
      [0.07, 0, 0.25],
      [0.08, 0.13, -0.08],
      [0.07, 0.13, 0.11],
    ],
    CARAPACE,
  );
  part(
    [
      [0.1, 0, -0.1],
      [0.07, 0, -0.24],
      [0.07, 0.11, -0.1],
    ],
    SOOT,
  );
  part(
    [
      [0.08, 0.04, -0.21],
      [0.08, 0.085, -0.17],
      [0.08, 0.03, -0.16],
    ],
    EYE,
  );
  part(
    [
      [0.014, 0.138, -0.085],
      [0.014, 0.138, 0.115],
      [0, 0.005, 0.258],
    ],
    SOOT,
  );
}

/** A beetle of a machine on six legs, with shears for jaws. */
export function mite(): TankModel {
  const kit = new Kit();
  stowedMite(kit, [0, 0.13, 0], 1.15);
  kit.block([0.2, 0.07, 0.36], IRON, [0, 0.1, 0.02]);
  for (const side of SIDES) {
    for (const row of [-1, 0, 1]) {
      const hip: Triple = [side * 0.1, 0.13, row * 0.1 + 0.03];
      const knee: Triple = [side * 0.25, 0.22, row * 0.19 + 0.03];
      const rolls = stride(hip, row ? 0.45 : -0.45);
      strut(kit, hip, knee, 0.03, SOOT, { sides: 3, rolls });
      strut(kit, knee, [side * 0.31, 0, row * 0.26 + 0.03], 0.036, IRON, { sides: 3, tip: 0.012, rolls });
    }
    strut(kit, [side * 0.06, 0.14, -0.22], [side * 0.12, 0.13, -0.31], 0.025, BARE, { sides: 3 });
    strut(kit, [side * 0.12, 0.13, -0.3], [side * 0.03, 0.11, -0.4], 0.025, BARE, { sides: 3, tip: 0 });
  }
  return { geometry: kit.build(), muzzle: { height: 0.16, reach: 0.36 } };
}
