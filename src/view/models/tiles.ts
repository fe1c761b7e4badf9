import { type BufferGeometry, CylinderGeometry, PlaneGeometry } from 'three';
import { BARE, lit, paint, SOOT, WOOD } from './finishes';
import { ALONG_Z, around, type Finish, Kit, SIDES } from './kit';

/** No taller than a turret, or walls would hide the fight. */
export const WALL_HEIGHT = 0.72;
export const COURSES = 4;
export const COURSE_HEIGHT = WALL_HEIGHT / COURSES;

/** Half a brick's length and width, in tiles. */
export const BRICK = { x: 0.238, z: 0.113 };
/** A brick's outline from the bottom up: heights, and shares of its length and width. It is bevelled round the top only. */
const BRICK_RINGS = [
  [0.0225, 1],
  [0.1575, 1],
  [0.1775, 0.9],
] as const;

/** One white brick on the origin, half a cell deep, to be tinted. It has no underside. */
export function brick(): BufferGeometry {
  const kit = new Kit();
  const [, , [height, share]] = BRICK_RINGS;
  around(4, (_x, _z, angle) => addBrickSide(kit, angle));
  kit.add(new PlaneGeometry(2 * share * BRICK.x, 2 * share * BRICK.z), { colour: '#ffffff' }, [0, height, 0], {
    turn: ALONG_Z,
  });
  return kit.build();
}

/** The side of a brick that faces +z, which is all that shows of one in a wall. */
export function brickSide(): BufferGeometry {
  const kit = new Kit();
  addBrickSide(kit, 0);
  return kit.build();
}

function addBrickSide(kit: Kit, angle: number): void {
  const [foot, shoulder, top] = BRICK_RINGS;
  for (const [[from, below], [to, above], colour] of [
    [foot, shoulder, '#ececec'],
    [shoulder, top, '#ffffff'],
  ] as const) {
    const band = new CylinderGeometry(
      above * Math.SQRT2,
      below * Math.SQRT2,
      to - from,
      1,
      1,
      true,
      angle - Math.PI / 4,
      Math.PI / 2,
    ).toNonIndexed();
    band.computeVertexNormals();
    kit.add(band, { colour }, [0, (from + to) / 2, 0], { scale: [BRICK.x, 1, BRICK.z] });
  }
}

/** The mortar that fills a cell behind its bricks, and casts their shadow. */
export function mortar(): BufferGeometry {
  const kit = new Kit(0.6);
  kit.block([1, WALL_HEIGHT - 0.025, 1], { colour: '#b3a48c' }, [0, (WALL_HEIGHT - 0.025) / 2, 0]);
  return kit.build();
}

export function steel(): BufferGeometry {
  const kit = new Kit(0.45);
  const plate: Finish = { colour: '#55606f', metal: 0.6, rough: 0.42, wear: 1.4 };
  const stud = (x: number, y: number, z: number): void =>
    kit.block([0.055, 0.055, 0.055], BARE, [x, y, z], { top: [0.6, 0.6] });
  kit.block([0.97, WALL_HEIGHT, 0.97], plate, [0, WALL_HEIGHT / 2, 0], { bevel: 0.04 });
  kit.block([0.62, 0.06, 0.62], { ...plate, colour: '#47515f' }, [0, WALL_HEIGHT, 0], { bevel: 0.018 });
  around(4, (x, z, angle) => {
    kit.block([0.86, 0.07, 0.03], { ...plate, colour: '#6c7888' }, [x * 0.49, 0.37, z * 0.49], {
      turn: [0, angle, 0.62],
    });
    stud((x + z) * 0.39, WALL_HEIGHT + 0.01, (z - x) * 0.39);
    for (const side of SIDES) stud(x * 0.485 + z * side * 0.37, 0.37 - side * 0.23, z * 0.485 - x * side * 0.37);
  });
  return kit.build();
}

export function drum(): BufferGeometry {
  const kit = new Kit(0.3);
  // Amber, because red is kept for enemies.
  const amber = paint('#f0a616');
  kit.block([0.94, 0.07, 0.94], WOOD, [0, 0.035, 0]);
  kit.rod(0.36, 0.74, amber, [0, 0.44, 0], { sides: 14 });
  kit.rod(0.365, 0.22, paint('#26262a'), [0, 0.45, 0], { sides: 14 });
  for (const y of [0.33, 0.57, 0.81]) kit.hoop(0.36, 0.022, y > 0.8 ? BARE : amber, [0, y, 0], { turn: ALONG_Z });
  around(6, (x, z, angle) =>
    kit.block([0.11, 0.11, 0.02], amber, [x * 0.362, 0.45, z * 0.362], { turn: [0, angle, Math.PI / 4] }),
  );
  // A diamond, because arrowheads are kept for tanks. It is clear of the lid, as coarser grades flatten it downwards.
  kit.rod(0.19, 0.01, SOOT, [0, 0.825, 0], { sides: 4 });
  kit.rod(0.05, 0.05, BARE, [0, 0.83, 0], { sides: 5 });
  return kit.build();
}

/** The hatch that enemies come up through. It lies flat, so that it reads as ground to drive over. */
export function gate(): BufferGeometry {
  const kit = new Kit();
  kit.block([1.8, 0.03, 1.8], { colour: '#6b665c', wear: 1 }, [0, 0.01, 0], { bevel: 0.012 });
  kit.block([1.26, 0.02, 1.26], lit('#8a1600', 0.5), [0, 0.02, 0]);
  for (let i = -3; i <= 3; i++) kit.block([1.3, 0.02, 0.12], { colour: '#45423e' }, [0, 0.026, i * 0.18]);
  around(4, (x, z, angle) =>
    kit.block([1.1, 0.02, 0.06], lit('#e01c0a', 0.9), [x * 0.78, 0.025, z * 0.78], { turn: [0, angle, 0] }),
  );
  return kit.build();
}

/** A tile's length of the sandbag line that marks the field's edge. */
export function sandbags(): BufferGeometry {
  const kit = new Kit(0.3);
  const bag = [
    [0, -0.26],
    [0.13, -0.21],
    [0.15, 0],
    [0.13, 0.21],
    [0, 0.26],
  ] as const;
  for (const [x, y, colour] of [
    [-0.25, 0.08, '#a89668'],
    [0.25, 0.08, '#9a8a5e'],
    [0, 0.23, '#b9a676'],
    [0.5, 0.23, '#ab9a70'],
  ] as const) {
    kit.lathe(bag, { colour }, [x, y, 0], { turn: [0, x * 0.2, Math.PI / 2], scale: [0.68, 1, 1.3], sides: 6 });
  }
  return kit.build();
}
