import { Matrix4, Path, Vector2 } from 'three';
import type { Muzzle } from '../../../src/content/slots';
import { IRON, RUBBER, SOOT, STEEL } from '../shop/coats';
import { disc, marked, stencil, where } from '../shop/marks';
import type { Coat, Part, Plan } from '../shop/plan';
import {
  block,
  circle,
  lathe,
  outlineRound,
  type Pair,
  profile,
  ring,
  rod,
  row,
  SIDES,
  type Triple,
  tube,
} from '../shop/solids';

/** Tiles from one track link to the next. */
const PITCH = 0.105;
const LINK: Coat = { colour: '#6a625a', metal: 0.6, rough: 0.55, chips: 1.15 };

export interface Vehicle {
  plan: Plan;
  muzzle: Muzzle;
}

/** A wheel's place along the hull, its height and its radius. */
export type Axle = [z: number, y: number, radius: number];

/** One wheel, shown on each axle of both sides. It is drawn at a radius of 0.15, and scaled. */
export function wheels(
  plan: Plan,
  x: number,
  width: number,
  axles: readonly Axle[],
  hub: Coat,
  tyre: Coat = RUBBER,
): Part {
  const copies = [1, -1].flatMap((side) =>
    axles.map(([z, y, radius]) => ({
      matrix: new Matrix4().makeScale(side, radius / 0.15, radius / 0.15).setPosition(side * x, y, z),
      rigging: { axle: [z, y, radius] as const },
    })),
  );
  const out = width / 2;
  const holes = ring(6, (sin, cos) => stencil(SOOT, disc, 'x', [out - 0.02, sin * 0.078, cos * 0.078], 0.019));
  const face = marked(
    hub,
    holes,
    where(tyre, ({ at }) => 0.121 - Math.hypot(at.y, at.z)),
  );
  return plan
    .part('wheel', copies, true)
    .add(
      face,
      lathe(
        [
          [0.15, -out],
          [0.15, out - 0.015],
          [0.118, out],
          [0.1, out - 0.025],
          [0.04, out - 0.01],
        ],
        [0, 0, 0],
        { axis: 'x', sides: 12 },
      ),
    )
    .add(STEEL, rod(0.038, 0.04, [out, 0, 0], { axis: 'x', sides: 6, tip: 0.026 }));
}

/** Loops of links on both sides, each round its own set of wheels. A link slides into the next one's place. */
export function tracks(plan: Plan, x: number, width: number, loops: readonly (readonly Axle[])[], hub: Coat): void {
  const copies = loops.flatMap((axles, loop) => {
    const outline = outlineRound(axles.flatMap(([z, y, radius]) => circle(radius + 0.012, 24, [z, y])));
    plan.flanks.add(
      SOOT,
      profile(
        outlineRound(axles.flatMap(([z, y, radius]) => circle(radius * 0.8, 4, [z, y]))),
        width * 0.4,
        x - width * 0.2,
      ),
    );
    const path = new Path([...outline, outline[0] as Pair].map((point) => new Vector2(...point)));
    const links = Math.round(path.getLength() / PITCH);
    return SIDES.flatMap((side) =>
      Array.from({ length: links }, (_, index) => {
        const [from, to] = [path.getPoint(index / links), path.getPoint((index + 1) / links)];
        const middle = path.getPoint((index + 0.5) / links);
        const matrix = new Matrix4()
          .makeRotationX(Math.atan2(to.y - from.y, from.x - to.x))
          .setPosition(side * x, middle.y, middle.x);
        return { matrix, rigging: { track: loop * 2 + (side + 1) / 2 } };
      }),
    );
  });
  const shoe: Pair[] = [
    [-0.046, -0.012],
    [0.046, -0.012],
    [0.04, 0.008],
    [0.004, 0.012],
    [-0.012, 0.03],
    [-0.036, 0.03],
  ];
  plan.part('link', copies, true).add(LINK, profile(shoe, width, 0));
  wheels(plan, x, width * 0.9, loops.flat(), hub);
}

/** The part that slides back at a shot. */
export function gunOf(plan: Plan): Part {
  return plan.single('gun', { recoil: 0.2 });
}

/** Slats over a dark well, lying flat. */
export function grille(part: Part, [x, y, z]: Triple, width: number, slats: number): void {
  const half = (slats - 1) * 0.024;
  part.add(SOOT, block([width, 0.016, 2 * half + 0.05], [x, y, z]));
  part.add(
    IRON,
    row(slats, z - half, z + half, (place) =>
      block([width, 0.012, 0.032], [x, y + 0.016, place], { turn: [-30, 0, 0] }),
    ),
  );
}

/** An exhaust with a sooted lip. */
export function chimney(part: Part, coat: Coat, [x, y, z]: Triple, radius: number, height: number): void {
  const sooted = marked(
    coat,
    where(SOOT, ({ at }) => y + height + 0.02 - at.y, 0.1),
  );
  part.add(
    sooted,
    rod(radius, height, [x, y + height / 2, z]),
    tube(radius * 1.1, 0.09, [x, y + height + 0.03, z], { tip: radius * 1.4 }),
  );
  part.add(IRON, rod(radius * 1.3, 0.035, [x, y + height * 0.35, z]));
}
