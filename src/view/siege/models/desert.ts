import { type BufferGeometry, IcosahedronGeometry, OctahedronGeometry, Vector3 } from 'three';
import { createDice } from '../../dice';
import { WOOD } from '../../models/finishes';
import { around, type Finish, Kit, SIDES, type Triple } from '../../models/kit';
import { leaf, roughen } from '../../models/plants';
import { decal, strut } from './facets';

const UP = new Vector3(0, 1, 0);
const ORIGIN: Triple = [0, 0, 0];
const PLASTER: Finish = { colour: '#d3a877' };
const MUD_BRICK: Finish = { colour: '#a06c42' };
const GLOOM: Finish = { colour: '#2b211a' };
const INDIGO: Finish = { colour: '#35688c' };

/** A dry thorn bush: forked twigs, with a few grey leaves left on them. */
export function scrub(): BufferGeometry {
  const kit = new Kit(0.35);
  const dice = createDice('scrub');
  const twig: Finish = { colour: '#5d4329' };
  for (let i = 0; i < 11; i++) {
    const fork = new Vector3().setFromSphericalCoords(dice(0.3, 0.4), 0.25 + i * 0.1, i * 2.4);
    strut(kit, ORIGIN, fork.toArray(), 0.03, twig, { sides: 3, tip: 0.018 });
    for (const side of SIDES) {
      const reach = new Vector3().setFromSphericalCoords(dice(0.22, 0.32), dice(0.3, 1.2), i * 2.4 + side * 0.8);
      strut(kit, fork.toArray(), fork.clone().add(reach).toArray(), 0.018, twig, { sides: 3, tip: 0 });
      for (const share of [0.15, 0.65]) {
        const root = fork.clone().addScaledVector(reach, share);
        const along = new Vector3(dice(-1, 1), dice(0, 0.7), dice(-1, 1)).setLength(0.21);
        const across = along.clone().cross(UP).setLength(0.055);
        const blade = leaf([root.clone().add(across), root.clone().sub(across), root.add(along)], UP);
        kit.add(blade, { colour: dice(0, 1) < 0.6 ? '#6f7440' : '#9a8a4c' }, ORIGIN);
      }
    }
  }
  return kit.build();
}

/** A leaning date palm. */
export function palm(): BufferGeometry {
  const kit = new Kit(1);
  const dice = createDice('palm');
  const joint = (index: number): Triple => [0.011 * index ** 2, index * 0.49, 0];
  for (let i = 0; i < 7; i++) {
    const bark = { colour: i % 2 ? '#80603c' : '#6d4f31' };
    strut(kit, joint(i), joint(i + 1.08), 0.14 - i * 0.008, bark, { sides: 6, tip: 0.19 - i * 0.008 });
  }
  const crown = joint(7);
  around(3, (x, z) => {
    kit.add(new OctahedronGeometry(0.16), { colour: '#c46a1e' }, [crown[0] + x * 0.2, crown[1] - 0.14, z * 0.2]);
  });
  for (let i = 0; i < 13; i++) {
    const colour = i < 2 ? '#9a7b3e' : (['#3f6a2c', '#567f33', '#6c8f3a'][i % 3] as string);
    frond(kit, crown, i * 2.4, -0.3 + i * 0.13, dice(1.5, 1.8), { colour });
  }
  return kit.build();
}

/** A drooping rib that leaves the crown `rise` radians above level, with a row of leaflets down each side. */
function frond(kit: Kit, crown: Triple, bearing: number, rise: number, length: number, finish: Finish): void {
  const pairs = 7;
  const root = new Vector3();
  for (let i = 0; i < pairs; i++) {
    const step = new Vector3().setFromSphericalCoords(length / pairs, Math.PI / 2 - rise + i * 0.22, 0);
    const breadth = 0.36 * Math.sin((Math.PI * (i + 1.2)) / (pairs + 1.2));
    for (const side of SIDES) {
      const tip = new Vector3(side * breadth, -0.35 * breadth, 0).add(root).addScaledVector(step, 1.5);
      const blade = leaf([root.clone(), root.clone().add(step), tip], new Vector3(side * 0.4, 1, 0.2).normalize());
      kit.add(blade, finish, crown, { turn: [0, bearing, 0] });
    }
    root.add(step);
  }
}

/** A mud-brick house: a domed upper room and a roof terrace still stand, and the front room has lost its roof. */
export function adobe(): BufferGeometry {
  const kit = new Kit(1.2);
  const dice = createDice('adobe');
  kit.block([3.8, 1.5, 2], PLASTER, [0, 0.75, 0.9], { bevel: 0.06, top: [0.96, 0.94] });
  kit.block([1.7, 1.05, 1.75], PLASTER, [-0.92, 1.95, 0.9], { bevel: 0.06, top: [0.94, 0.94] });
  kit.lathe(
    [
      [0.68, 0],
      [0.6, 0.28],
      [0.36, 0.5],
      [0, 0.6],
    ],
    { colour: '#eadbbd' },
    [-0.92, 2.45, 0.9],
    { sides: 10 },
  );
  decal(kit, [1.6, 1.5], MUD_BRICK, [0.8, 1.51, 0.9]);
  kit.block([1.8, 0.26, 0.16], PLASTER, [0.85, 1.6, 1.74]);
  kit.block([0.16, 0.26, 1.2], PLASTER, [1.72, 1.6, 1.2], { top: [1, 0.7], rake: 0.18 });
  for (let i = 0; i < 5; i++) strut(kit, [i * 0.7 - 1.4, 1.28, -0.3], [i * 0.7 - 1.4, 1.28, 2.08], 0.06, WOOD);

  // Each opening is one block through the house, which shows on both sides.
  kit.block([0.5, 0.95, 2.02], GLOOM, [0.7, 0.48, 0.9]);
  kit.block([0.3, 0.36, 1.76], GLOOM, [-0.92, 2, 0.9]);
  kit.block([1.7, 0.62, 0.4], INDIGO, [-0.9, 1.85, 0.9]);
  kit.block([3.78, 0.36, 0.34], GLOOM, [0, 0.85, 0.9]);
  kit.block([0.42, 0.42, 2], INDIGO, [-0.8, 0.8, 0.9]);
  kit.block([0.8, 0.09, 2.08], WOOD, [0.7, 0.99, 0.9]);

  const stump = (x: number, z: number, alongX: boolean, height: number): void => {
    const turn: Triple = [0, alongX ? 0 : Math.PI / 2, 0];
    kit.block([0.62, height * 0.75, 0.28], PLASTER, [x, height * 0.375, z], { turn });
    kit.block([0.6, height, 0.22], MUD_BRICK, [x, height / 2, z], { turn, top: [dice(0.5, 1), 1] });
  };
  for (const [i, height] of [1.45, 1.3, 1.35].entries()) stump(-1.72, -0.38 - i * 0.6, false, height);
  for (const [i, height] of [1.3, 1.05, 0.6, 0.3].entries()) stump(-1.5 + i * 0.6, -1.78, true, height);
  for (const [i, height] of [1.1, 0.55].entries()) stump(1.72, -0.38 - i * 0.6, false, height);
  strut(kit, [-1.4, 1.28, -0.2], [-1.4, 1.28, -2], 0.06, WOOD);
  strut(kit, [-0.7, 1.28, -0.2], [-0.8, 1.08, -2], 0.06, WOOD);
  strut(kit, [0, 1.28, -0.25], [0.3, 0, -1.5], 0.06, WOOD);
  for (let i = 0; i < 5; i++) {
    const heap = roughen(new IcosahedronGeometry(dice(0.25, 0.45)), 0.5);
    kit.add(heap, i % 2 ? PLASTER : MUD_BRICK, [dice(0.5, 1.6), 0, dice(-1.7, -0.9)], { scale: [1, 0.6, 1] });
  }
  return kit.build();
}
