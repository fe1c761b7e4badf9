import { type BufferGeometry, IcosahedronGeometry } from 'three';
import { createDice, type Dice } from '../dice';
import { IRON, paint, STONE, WOOD } from './finishes';
import { around, type Finish, Kit, SIDES, type Triple } from './kit';
import { roughen } from './plants';

const STOREY = 1.15;
const BAY = 1;
const BARE_BRICK: Finish = { colour: '#7d4f3c' };
const TRIM: Finish = { colour: '#cfc6b2' };
const SLATE: Finish = { colour: '#454b55', rough: 0.6 };
const GLOOM: Finish = { colour: '#24211f' };
const SHUTTER: Finish = { colour: '#3f6663' };

/** A house of four bays by four, whole at one corner and fallen away towards the other. */
export function ruin(storeys: number, plaster: string): BufferGeometry {
  const kit = new Kit(1.6);
  const dice = createDice(`ruin ${storeys}`);
  const eaves = storeys * STOREY;

  around(4, (outX, outZ, angle) => {
    for (let bay = -1.5; bay <= 1.5; bay++) {
      const [x, z] = [outX * 1.9 + outZ * bay, outZ * 1.9 - outX * bay];
      const fallen = Math.round(storeys * 0.24 * Math.max(0, x + z));
      const put: Mason = (size, finish, along, y, lean = 1) =>
        kit.block(size, finish, [x + outZ * along, y, z - outX * along], { turn: [0, angle, 0], top: [lean, 1] });
      facade(put, dice, { colour: plaster }, Math.max(1, storeys - fallen), fallen > 0);
    }
  });

  // The rooms behind the windows are dark, and step back where the corner fell.
  for (let floor = 0; floor < storeys; floor++) {
    const span = 3.5 - (1.5 * floor) / storeys;
    const middle = span / 2 - 1.75;
    kit.block([span - 0.3, STOREY, span - 0.3], GLOOM, [middle - 0.1, (floor + 0.5) * STOREY, middle - 0.1]);
    kit.block([span, 0.1, span], WOOD, [middle, (floor + 1) * STOREY, middle]);
  }
  kit.block([2.2, 1.15, 4.2], SLATE, [-1, eaves + 0.62, 0], { top: [0.9, 0.02] });
  for (const x of [0.35, 0.8]) {
    kit.block([0.08, 0.08, 2.3], WOOD, [x, eaves + 0.6, -1], { turn: [-0.52, 0, 0] });
  }
  kit.block([1.5, 0.09, 0.09], WOOD, [0.6, eaves + 1.12, 0], { turn: [0, 0, -0.1] });
  kit.block([0.4, 1.3, 0.5], BARE_BRICK, [-1.4, eaves + 1, -0.5]);
  for (let i = 0; i < 8; i++) {
    const heap = roughen(new IcosahedronGeometry(dice(0.3, 0.7)), 0.5);
    kit.add(heap, i % 2 ? BARE_BRICK : STONE, [dice(1, 2.6), 0, dice(1, 2.6)], { scale: [1, 0.6, 1] });
  }
  return kit.build();
}

/** Lays a block in a wall, `along` it from the middle of the bay. `lean` narrows its top. */
type Mason = (size: Triple, finish: Finish, along: number, y: number, lean?: number) => void;

/** One bay of an outer wall, with a window in each storey. */
function facade(put: Mason, dice: Dice, plaster: Finish, storeys: number, broken: boolean): void {
  const top = storeys * STOREY;
  for (let floor = 0; floor < storeys; floor++) {
    const y = floor * STOREY;
    put([BAY, 0.55, 0.2], floor === 0 ? STONE : plaster, 0, y + 0.1);
    put([0.56, 0.05, 0.3], TRIM, 0, y + 0.38);
    if (dice(0, 1) < 0.3) put([0.2, 0.56, 0.24], SHUTTER, 0.14, y + 0.68);
  }
  put([0.52, top, 0.21], plaster, -0.5, top / 2);
  if (!broken) {
    put([BAY, 0.25, 0.2], plaster, 0, top - 0.06);
    put([BAY + 0.1, 0.09, 0.34], TRIM, 0, top + 0.06);
    return;
  }
  for (const side of SIDES) {
    const height = dice(0.2, 0.8);
    put([BAY / 2, height, 0.17], BARE_BRICK, side * 0.25, top - 0.2 + height / 2, dice(0.4, 1));
  }
}

/** A factory chimney beside a rusted gas holder. */
export function works(): BufferGeometry {
  const kit = new Kit(2);
  kit.rod(0.6, 8, { colour: '#8a4c36' }, [-2, 4, 0], { tip: 0.36 });
  for (const y of [6.2, 7.2]) kit.rod(0.45, 0.4, { colour: '#d5cab2' }, [-2, y, 0], { tip: 0.43 });
  kit.block([1.5, 1.2, 1.5], STONE, [-2, 0.6, 0]);
  kit.lathe(
    [
      [1.5, 0],
      [1.5, 2.3],
      [1.48, 2.4],
      [0.9, 2.75],
      [0, 2.9],
    ],
    paint('#94603c'),
    [1, 0, 0],
    { sides: 14 },
  );
  around(8, (x, z) => kit.block([0.1, 3.4, 0.1], IRON, [1 + x * 1.62, 1.7, z * 1.62]));
  for (const y of [1.2, 2.3, 3.35]) {
    around(8, (_x, _z, turn) => {
      const angle = turn + Math.PI / 8;
      kit.block([1.26, 0.07, 0.07], IRON, [1 + Math.sin(angle) * 1.5, y, Math.cos(angle) * 1.5], {
        turn: [0, angle, 0],
      });
    });
  }
  return kit.build();
}

export function boulder(): BufferGeometry {
  const kit = new Kit(0.3);
  kit.add(roughen(new IcosahedronGeometry(0.4, 1), 0.35), STONE, [0, 0.08, 0], { scale: [1.2, 0.7, 1] });
  kit.add(roughen(new IcosahedronGeometry(0.2), 0.6), STONE, [0.5, 0.03, 0.2]);
  return kit.build();
}

/** A unit chunk for debris, white, to be tinted. */
export function chunk(): BufferGeometry {
  const kit = new Kit();
  kit.block([1.4, 0.7, 0.9], { colour: '#ffffff' }, [0, 0, 0], { top: [0.7, 0.9], rake: 0.1 });
  return kit.build();
}
