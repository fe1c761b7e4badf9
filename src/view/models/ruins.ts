import { type BufferGeometry, IcosahedronGeometry } from 'three';
import { createDice } from '../dice';
import { IRON, paint, STONE, WOOD } from './finishes';
import { around, type Finish, Kit, type Triple } from './kit';
import { roughen } from './plants';

const STOREY = 1.15;
const BAY = 1;

/** A roofless house of four bays by four, fallen away towards one corner. */
export function ruin(storeys: number, plaster: string): BufferGeometry {
  const kit = new Kit(1.6);
  const dice = createDice(`ruin ${storeys}`);
  const bare: Finish = { colour: '#98573c' };
  const trim: Finish = { colour: '#d5cab2' };

  around(4, (outX, outZ, angle) => {
    for (let bay = -1.5; bay <= 1.5; bay++) {
      const [x, z] = [outX * 1.9 + outZ * bay, outZ * 1.9 - outX * bay];
      const standing = Math.min(
        storeys,
        Math.max(1, Math.round(storeys - 0.55 * Math.max(0, x + z) + dice(-0.4, 0.4))),
      );
      const wall = (size: Triple, finish: Finish, along: number, y: number, lean: number = 1): void =>
        kit.block(size, finish, [x + outZ * along, y, z - outX * along], { turn: [0, angle, 0], top: [lean, 1] });
      for (let floor = 0; floor < standing; floor++) {
        const y = floor * STOREY;
        const face = (): Finish => (dice(0, 1) < 0.2 ? bare : { colour: plaster });
        wall([BAY, 0.55, 0.2], face(), 0, y + 0.1);
        wall([0.56, 0.06, 0.3], trim, 0, y + 0.38);
        wall([0.54, 0.62, 0.22], face(), -0.5, y + 0.68);
      }
      wall(
        [BAY, dice(0.2, 0.7), 0.2],
        dice(0, 1) < 0.5 ? bare : { colour: plaster },
        0,
        standing * STOREY,
        dice(0.3, 1),
      );
    }
  });
  for (let floor = 1; floor < storeys; floor++) {
    const span = 3.7 - floor * 0.4;
    kit.block([span, 0.1, span], { colour: '#4c443b' }, [span / 2 - 1.85, floor * STOREY - 0.1, span / 2 - 1.85]);
  }
  kit.block([0.5, storeys * STOREY + 1, 0.45], bare, [-1.3, (storeys * STOREY + 1) / 2, -0.6]);
  for (let i = 0; i < 4; i++)
    kit.block([2.2, 0.09, 0.09], WOOD, [-1, storeys * STOREY + 0.1, -1.6 + i * 0.55], {
      turn: [0, dice(-0.1, 0.1), dice(0, 0.45)],
    });
  for (let i = 0; i < 7; i++) {
    kit.add(
      roughen(new IcosahedronGeometry(dice(0.3, 0.7)), 0.5),
      i % 2 ? bare : STONE,
      [dice(0.5, 2.5), 0, dice(0.5, 2.5)],
      { scale: [1, 0.6, 1] },
    );
  }
  return kit.build();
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
  kit.add(roughen(new IcosahedronGeometry(0.4), 0.6), STONE, [0, 0.08, 0], { scale: [1.2, 0.7, 1] });
  kit.add(roughen(new IcosahedronGeometry(0.2), 0.6), STONE, [0.5, 0.03, 0.2]);
  return kit.build();
}

/** A unit chunk for debris, white, to be tinted. */
export function chunk(): BufferGeometry {
  const kit = new Kit();
  kit.block([1.4, 0.7, 0.9], { colour: '#ffffff' }, [0, 0, 0], { top: [0.7, 0.9], rake: 0.1 });
  return kit.build();
}
