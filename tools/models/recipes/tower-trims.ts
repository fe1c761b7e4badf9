import { Box3, MathUtils, Vector3 } from 'three';
import type { Piece } from '../../../src/view/siege/models/towers/fitment';
import type { Trim } from '../../../src/view/siege/models/towers/paintwork';
import { IVORY, paint } from '../shop/coats';
import { clouds, lampBadge, masonry, offBeat, planks, stencil, where } from '../shop/marks';
import type { Mark } from '../shop/plan';

const { lerp, smoothstep } = MathUtils;
const AXES = ['x', 'y', 'z'] as const;
/** In tiles. */
const RIVET = { inset: 0.055, pitch: 0.1, radius: 0.015 };
const SNOW = { colour: '#f4fbff', rough: 0.6 };

/** The light on a rivet's head and the dirt round it. */
const rivet = (distance: number): number =>
  lerp(1.5, lerp(0.4, 1, smoothstep(distance / RIVET.radius, 1.1, 1.9)), smoothstep(distance / RIVET.radius, 0.5, 1));
const seam = (distance: number): number => lerp(0.4, 1, smoothstep(distance, 0.003, 0.011));

/** Strakes round a boiler, with a row of rivets at each end. */
function roundRivets({ min, max }: Box3): Mark {
  return ({ at, normal, colour }) => {
    if (Math.abs(normal.y) > 0.85) return;
    const [angle, out] = [Math.atan2(at.x, at.z), Math.hypot(at.x, at.z)];
    const step = (2 * Math.PI) / Math.max(4, Math.round((2 * Math.PI * max.x) / RIVET.pitch));
    const half = (max.y - min.y) / 2;
    const fromRow = Math.abs(at.y - min.y - half) - (half < 0.1 ? 0 : half * 0.58);
    colour.multiplyScalar(rivet(Math.hypot(fromRow, offBeat(angle, step) * out)));
    if (half >= 0.1) colour.multiplyScalar(seam(offBeat(angle + 0.5, Math.PI / 2) * out));
  };
}

/** A row of rivets inside each edge of a plate, however it tapers. */
const flatRivets: Mark = ({ at, edge, normal, colour }) => {
  const [u = 'x', v = 'y'] = [...AXES].sort((a, b) => Math.abs(normal[a]) - Math.abs(normal[b]));
  const along = Math.abs(edge.heading[u]) > Math.abs(edge.heading[v]) ? u : v;
  colour.multiplyScalar(rivet(Math.hypot(edge.distance - RIVET.inset, offBeat(at[along], RIVET.pitch))));
};

const GROOVE = paint('#8c2a62');

const TRIMS: Record<Trim, (bounds: Box3, round: boolean) => Mark> = {
  rivets: (bounds, round) => (round ? roundRivets(bounds) : flatRivets),
  badge: ({ max }) => stencil(paint('#0f7377'), lampBadge, 'y', [0, max.y, 0.03], max.x * 0.42),
  masonry: ({ max }, round) => {
    const courses = masonry([0.26, 0.115], 0.35, round ? max.x : 0);
    return (spot) => {
      // The top of a round wall is a ring of coping stones.
      if (round && spot.normal.y > 0.7) {
        spot.at.setY(0.17);
        spot.normal.set(1, 0, 0);
      }
      courses(spot);
    };
  },
  planks: (_, round) => planks('x', round ? 0.13 : 0.09),
  winding:
    () =>
    ({ at, colour }) =>
      void colour.multiplyScalar(lerp(0.35, 1.2, smoothstep(offBeat(at.y, 0.04), 0, 0.014))),
  frost: ({ max }) => where(SNOW, ({ at }) => 0.09 * clouds(at, 14) + (max.y - at.y) * 0.6 - 0.005, 0.04),
  spiral: ({ max }) =>
    where(GROOVE, ({ at }) => {
      const out = Math.hypot(at.x, at.z) / max.x;
      const arm = offBeat(Math.atan2(at.x, at.z) + out * 1.1, (2 * Math.PI) / 5) * out - 0.03;
      return Math.max(arm, out - 0.85) * max.x;
    }),
  ribs: () => where(IVORY, ({ at }) => offBeat(at.y - 0.14, 0.3) - 0.03),
};

/** Paints a trim in its piece's own space, so that it follows the piece however that is turned. */
export function trimOf(trim: Trim, { shape, matrix, round }: Piece): Mark {
  shape.computeBoundingBox();
  const mark = TRIMS[trim](shape.boundingBox ?? new Box3(), round);
  const inward = matrix.clone().invert();
  const [at, normal, heading] = [new Vector3(), new Vector3(), new Vector3()];
  return (spot) => {
    at.copy(spot.at).applyMatrix4(inward);
    normal.copy(spot.normal).transformDirection(inward);
    heading.copy(spot.edge.heading).transformDirection(inward);
    const local = { ...spot, at, normal, edge: { ...spot.edge, heading } };
    mark(local);
    Object.assign(spot, { metal: local.metal, rough: local.rough });
  };
}
