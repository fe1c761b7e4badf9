import { createDice } from '../../../src/view/dice';
import { IRON, WOOD } from '../shop/coats';
import { band, clouds, marked, masonry, planks, where } from '../shop/marks';
import { type Coat, Plan } from '../shop/plan';
import { block, cut, type Pair, pipe, plate, profile, ring, row, type Solid, type Triple, wrap } from '../shop/solids';

const STOREY = 1.2;
const EAVES = 3 * STOREY + 0.2;
/** Half the width of the block, and the thickness of its walls. */
const HALF = 2;
const WALL = 0.22;

const BRICK: Coat = { colour: '#8a5844', marks: [masonry([0.34, 0.15], 1.5)] };
const STONE: Coat = { colour: '#938d80', marks: [masonry([0.6, 0.28], 0.55)] };
const TRIM: Coat = { colour: '#ddd4c0' };
const SLATE: Coat = { colour: '#566170', rough: 0.6, marks: [masonry([0.3, 0.17], 0.5)] };
const PLASTER = marked(
  { colour: '#c4b79e' },
  band(TRIM, 'y', STOREY + 0.05, STOREY + 0.18),
  band(TRIM, 'y', EAVES - 0.22, EAVES),
  band(STONE, 'y', 0, 0.5),
  // It has come away in patches, most of all towards the fallen corner.
  where(BRICK, ({ at }) => 0.52 - clouds(at, 0.9) - 0.1 * (at.x + at.z) - 0.06 * at.y, 0.02),
  where(
    { colour: '#38332f' },
    ({ at, normal }) =>
      Math.max(Math.abs(at.x), Math.abs(at.z)) < HALF - WALL + 0.01 && normal.y < 0.5 ? 0.05 + 0.1 * (at.x + at.z) : 1,
    0.4,
  ),
);

/** What a shell took from one wall: a ragged bite, deepest at the corner. */
const BITE: Pair[] = [
  [-0.7, 6],
  [-0.7, 3.7],
  [-0.35, 3.6],
  [-0.3, 3.1],
  [0.15, 3.0],
  [0.4, 2.45],
  [0.85, 2.5],
  [0.95, 1.9],
  [1.5, 1.75],
  [1.65, 1.2],
  [2.3, 0.95],
  [2.3, 6],
];

/** A tenement of three storeys, whole at one corner and fallen away at the other, with its floors laid bare. */
export function building(): Plan {
  const plan = new Plan({ grain: 5, mud: 0.9, rust: 0.75 });
  const { body } = plan;
  const dice = createDice('tenement');
  const bites = [
    plate(BITE, 1, [0, 0, HALF]),
    profile(
      BITE.map(([z, y]): Pair => [z + 0.3, y + 0.25]),
      1,
      HALF,
    ),
  ];
  const stands = ([x, y, z]: Triple): boolean => x + z < 0.9 || y < 1.2 || (x + z < 2.2 && y < 2.4);
  const openings: Solid[] = [];

  ring(4, (sin, cos, degrees) => {
    for (const along of [-1.2, 0, 1.2]) {
      for (let floor = 0; floor < 3; floor++) {
        const y = floor * STOREY + 0.85;
        const at = (out: number, up: number, aside: number = 0): Triple => [
          sin * out + cos * (along + aside),
          y + up,
          cos * out - sin * (along + aside),
        ];
        const turn: Triple = [0, degrees, 0];
        const door = floor === 0 && along === 0 && degrees % 180 === 0;
        if (!stands(at(HALF, 0))) continue;
        openings.push(block([door ? 0.7 : 0.56, door ? 1.2 : 0.68, 0.6], at(HALF, door ? -0.22 : 0), { turn }));
        if (!door) body.add(TRIM, block([0.72, 0.07, 0.16], at(HALF + 0.03, -0.37), { turn }));
        if (door || dice(0, 1) > 0.4) continue;
        body.add(
          { colour: '#4c7f79', marks: [planks('y', 0.12)] },
          block([0.26, 0.68, 0.04], at(HALF + 0.03, 0, 0.36), { turn: [0, degrees, dice(-9, 9)] }),
        );
      }
    }
  });
  const inside = 2 * (HALF - WALL);
  const gable = profile(
    [
      [-HALF, EAVES],
      [HALF, EAVES],
      [0, EAVES + 1.3],
    ],
    WALL,
    WALL / 2 - HALF,
  );
  body.add(
    PLASTER,
    cut(
      block([2 * HALF, EAVES, 2 * HALF], [0, EAVES / 2, 0]),
      block([inside, 9, inside], [0, 0, 0]),
      ...openings,
      ...bites,
    ),
    gable,
  );

  const boards = marked({ colour: '#6f5640' }, planks('x', 0.3));
  for (const floor of [1, 2, 3]) {
    const reach = 1.5 - floor * 0.65;
    body.add(
      boards,
      plate(
        [
          [-1.8, 1.8],
          [1.8, 1.8],
          [1.8, -reach + 0.6],
          [reach + 0.3, -reach + 0.3],
          [reach, -reach - 0.4],
          [reach - 0.5, -1.8],
          [-1.8, -1.8],
        ],
        0.1,
        [0, floor * STOREY + 0.1, 0],
        { axis: 'z' },
      ),
    );
  }
  body.add(
    { colour: '#3f3a35' },
    block([0.12, EAVES - 0.2, inside], [-0.7, EAVES / 2, 0]),
    block([inside, EAVES - 0.2, 0.12], [0, EAVES / 2, -0.7]),
  );

  const slope = (side: number, length: number): Solid =>
    profile(
      [
        [0, EAVES + 1.42],
        [side * 2.25, EAVES - 0.04],
        [side * 2.25, EAVES - 0.14],
        [0, EAVES + 1.3],
      ],
      length,
      length / 2 - 2.2,
    );
  body.add(SLATE, slope(-1, 3.3), slope(1, 1.5));
  body.add(
    { ...WOOD, colour: '#54402e' },
    pipe(
      [
        [0, EAVES + 1.26, 0],
        [1.9, EAVES + 1.1, 0],
      ],
      0.07,
      4,
    ),
    row(2, 1.35, 1.8, (x) =>
      pipe(
        [
          [x, EAVES, -2],
          [x, EAVES + 1.2, 0.1],
        ],
        0.06,
        4,
      ),
    ).flat(),
    row(2, -0.45, 0.05, (x) =>
      pipe(
        [
          [x, EAVES + 1.28, 0],
          [x, EAVES + 0.5 + x, 1.2 - x * 1.5],
        ],
        0.06,
        4,
      ),
    ).flat(),
    pipe(
      [
        [0.6, 2.4, 0.5],
        [1.9, 0.4, 1.7],
      ],
      0.08,
      4,
    ),
  );
  body
    .add(BRICK, block([0.5, 1.4, 0.7], [-1.5, EAVES + 1.2, -0.5]))
    .add(TRIM, block([0.62, 0.1, 0.82], [-1.5, EAVES + 1.9, -0.5]));
  body.add(
    IRON,
    pipe(
      [
        [-1.85, 0, 2.07],
        [-1.85, EAVES - 0.1, 2.07],
      ],
      0.05,
      4,
    ),
  );

  for (let heap = 0; heap < 7; heap++) {
    const [x, z, size] = [dice(0.7, 2.1), dice(0.7, 2.1), dice(0.35, 0.75)];
    const corners = ring(5, (sin, cos): Triple[] => [
      [x + sin * size, 0, z + cos * size],
      [x + sin * size * dice(0.1, 0.6), size * dice(0.5, 1), z + cos * size * 0.4],
    ]);
    body.add(heap % 3 ? BRICK : STONE, wrap(corners.flat()));
  }
  return plan;
}
