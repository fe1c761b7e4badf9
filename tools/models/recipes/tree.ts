import type { Document } from '@gltf-transform/core';
import { Vector3 } from 'three';
import { createDice, type Dice } from '../../../src/view/dice';
import { blend, Cards, dash, type Knot, type Region } from '../shop/cards';
import { row } from '../shop/solids';

const BOUGH: Region = [0, 0, 0.84, 1];
const BARK: Region = [0.89, 0.02, 0.09, 0.96];
const HEIGHT = 4.7;
const BOUGHS = 46;
const UP = new Vector3(0, 1, 0);

/** A bough from above: twigs off a stem, dark in the middle, with this year's growth pale at each tip. */
function drawBough(dice: Dice): string[] {
  const twig = (x: number, y: number, angle: number, length: number): string[] => [
    dash(x, y, angle, length * 0.92, 17, '#22402a'),
    ...row(Math.ceil(length / 3), 0, 1, (share) => {
      const colour = blend('#2c5232', '#86a84c', share ** 2 * 0.8 + dice(-0.1, 0.25));
      return dash(
        x + Math.sin(angle) * length * share,
        y - Math.cos(angle) * length * share,
        angle + dice(-1, 1),
        dice(14, 26),
        4.5,
        colour,
      );
    }),
  ];
  const pairs = row(13, 480, 90, (y) => {
    const length = 45 + 185 * Math.sin(((y - 60) / 470) * 2.3) ** 1.2;
    return [-1, 1].flatMap((side) => twig(215, y, side * dice(0.7, 0.95), length * dice(0.72, 1)));
  });
  return [...pairs.flat(), ...twig(215, 400, 0, 370), dash(215, 512, 0, 200, 7, '#4b3826')];
}

function drawBark(dice: Dice): string[] {
  const furrows = row(160, 0, 512, (y) =>
    dash(dice(452, 508), y, dice(-0.08, 0.08), dice(12, 40), 3, blend('#33241a', '#96714e', dice(0, 1))),
  );
  return ['<rect x="446" width="66" height="512" fill="#654830"/>', ...furrows];
}

/** A pine that leans a little, with a bare trunk under drooping boughs of uneven length. */
export function tree(size: number): Promise<Document> {
  const dice = createDice('pine');
  const cards = new Cards();
  const spine = (y: number): Vector3 => new Vector3(0.09 * Math.sin(y * 0.9), y, 0.012 * y * y);
  const outward = (angle: number): Vector3 => new Vector3(Math.sin(angle), 0, Math.cos(angle));

  const trunk = [
    [0, 0.22],
    [0.3, 0.14],
    [2.2, 0.09],
    [HEIGHT - 0.3, 0.01],
  ] as const;
  cards.add(
    BARK,
    trunk.map(([y, radius]) =>
      row(
        6,
        0,
        2 * Math.PI,
        (angle): Knot => ({
          at: spine(y).addScaledVector(outward(angle), radius),
          normal: outward(angle),
          light: y > 1 ? 0.4 : 0.9,
        }),
      ),
    ),
  );

  for (let index = 0; index < BOUGHS; index++) {
    const share = index / (BOUGHS - 1);
    const root = spine(1.45 + (HEIGHT - 1.6) * share ** 0.92);
    const length = (1.5 - 1.15 * share) * dice(0.78, 1.12);
    const [out, side] = [outward(index * 2.4), outward(index * 2.4 - Math.PI / 2)];
    const droop = dice(0.42, 0.68) + share * 0.5;
    const knot = (along: number, across: number): Knot => ({
      at: root
        .clone()
        .addScaledVector(out, along * length)
        .addScaledVector(side, across * length * 0.46)
        .addScaledVector(UP, -length * (droop * along + 0.24 * Math.abs(across))),
      normal: out
        .clone()
        .multiplyScalar(0.8)
        .addScaledVector(side, across * 0.45)
        .addScaledVector(UP, 0.75),
      light: (0.3 + 0.8 * along) * (0.75 + 0.35 * share),
    });
    cards.add(
      BOUGH,
      [0, 1].map((along) => [-1, 0, 1].map((across) => knot(along, across))),
    );
  }
  for (const angle of [0, Math.PI / 2])
    cards.add(
      BOUGH,
      [-0.75, 0.12].map((rise) =>
        [-0.2, 0.2].map(
          (across): Knot => ({
            at: spine(HEIGHT + rise).addScaledVector(outward(angle), across),
            normal: UP,
            light: 1,
          }),
        ),
      ),
    );
  return cards.finish([...drawBough(dice), ...drawBark(dice)], '#35592f', size);
}
