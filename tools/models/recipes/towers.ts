import type { TowerKind } from '../../../src/content/siege/names';
import type { Rigging } from '../../../src/content/slots';
import { drawTower } from '../../../src/view/siege/models/towers';
import { trianglesOf } from '../../../src/view/siege/models/towers/build';
import type { Piece } from '../../../src/view/siege/models/towers/fitment';
import { type Coat, type Part, Plan } from '../shop/plan';
import { trimOf } from './tower-trims';

/** The code-built glow that a baked glow of 1 matches. */
const FULL_GLOW = 3;
/** The bake darkens whatever glows this much, so such a lamp is given the sunlight that it loses. */
const LAMP = { from: 0.6, sunlight: 0.9 };

function coatOf(piece: Piece): Coat {
  const { colour, metal, rough, glow = 0, wear = 0, trims = [] } = piece.paintwork;
  const marks = trims.map((trim) => trimOf(trim, piece));
  const light = glow < LAMP.from ? glow : glow + LAMP.sunlight;
  return { colour, metal, rough, glow: light / FULL_GLOW, chips: metal ? wear : 0, marks };
}

const riggingOf = ({ copies }: Part): Rigging => copies[0]?.rigging ?? {};

/** A part takes shade from another, or is buried in it, only if that one is always there and doesn't move off it. */
function shades(giver: Part, taker: Part): boolean {
  const [{ rank = 0, still, recoil, plunge }, own] = [riggingOf(giver), riggingOf(taker)];
  if (rank > (own.rank ?? 0)) return false;
  if (still) return !!own.still || rank === 0;
  return !own.still && (!(recoil || plunge) || (recoil === own.recoil && plunge === own.plunge));
}

/** The drawing that the code-built tower is made from, as a plan to bake. */
export function tower(kind: TowerKind): Plan {
  const plan = new Plan({ grain: 1.6, mud: 0.16, rust: 0.34 }, shades);
  for (const [index, { pieces, rigging, copies }] of drawTower(kind).fitments.entries()) {
    const part = plan.part(
      `fitment-${index}`,
      copies.map((matrix) => ({ matrix, rigging })),
    );
    for (const piece of pieces) part.add(coatOf(piece), { triangles: trianglesOf(piece) });
  }
  return plan;
}
