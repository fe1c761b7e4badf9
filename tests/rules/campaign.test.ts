import { describe, expect, test } from 'vitest';
import { stageFor } from '../../src/sim/arcade/campaigns';
import { throughBrick } from '../../src/sim/routes';
import { stageFaults } from '../../src/sim/stages/faults';
import { range, SETUP, STAGE_NUMBERS } from './arena';
import { count, flood, hasLineOfFire, under, wavePoints, waveSize } from './survey';

const numbered = (stage) => stageFor({ ...SETUP, stage });
const STAGES = STAGE_NUMBERS.map(numbered);

test.each(STAGE_NUMBERS)('stage %i is sound', (number) => {
  const stage = numbered(number);
  const { rows, gates, starts, wave } = stage;
  expect(rows.join('\n')).toMatch(/^([.BSWFIDE]{26}\n){25}[.BSWFIDE]{26}$/);
  expect([count(rows, 'E'), waveSize(wave)]).toEqual([4, 20]);

  const reached = flood(rows, starts[0], '.FIB');
  for (const place of [...starts, ...gates]) {
    expect(under(rows, place)).toMatch(/^[.FI]{4}$/);
    expect(reached(place)).toBe(true);
  }
  const corner = rows.join('').indexOf('E');
  expect(flood(rows, gates[0], '.FIBE')({ x: (corner % 26) + 1, y: Math.floor(corner / 26) + 1 })).toBe(true);
  expect(gates.filter((gate) => hasLineOfFire(rows, gate))).toEqual([]);
  expect(stageFaults(stage, throughBrick)).toEqual([]);
});

test('no two stages share a name or a layout', () => {
  expect(new Set(STAGES.map(({ id }) => id)).size).toBe(35);
  expect(new Set(STAGES.map(({ rows }) => rows.join(''))).size).toBe(35);
});

test('each run of seven stages brings heavier waves than the one before', () => {
  const weights = range(0, 4).map((run) => wavePoints(STAGES.slice(run * 7, run * 7 + 7).flatMap(({ wave }) => wave)));
  for (const run of range(1, 4)) expect(weights[run]).toBeGreaterThan(weights[run - 1]);
});

test('the seed and the first biome change no stage', () => {
  expect(stageFor({ ...SETUP, stage: 7, seed: 'another', biome: 'snow' })).toEqual(STAGES[6]);
});

test.each([
  [36, 1],
  [37, 2],
  [70, 35],
  [71, 1],
  [9999, 24],
])('stage %i repeats stage %i with the wave of stage 35', (number, original) => {
  expect(numbered(number)).toEqual({ ...STAGES[original - 1], wave: STAGES[34].wave });
});

describe('the stage check names', () => {
  const open = [
    ...Array(23).fill('.'.repeat(26)),
    ...['BBBB', 'BEEB', 'BEEB'].map((row) => row.padStart(15, '.').padEnd(26, '.')),
  ];
  const sound = {
    wave: [[20, 'scrapper']],
    gates: [13, 25, 1].map((x) => ({ x, y: 1 })),
    starts: [9, 17].map((x) => ({ x, y: 25 })),
    rows: open.with(10, '............SS............'),
  };
  const withRow = (y, start) => ({ rows: sound.rows.with(y, start + sound.rows[y].slice(start.length)) });

  test('nothing in a sound stage', () => {
    expect(stageFaults(sound, throughBrick)).toEqual([]);
  });

  test.each([
    ['a missing row', { rows: sound.rows.slice(1) }, 'there are 25 rows'],
    ['an unknown letter', withRow(3, '?'), 'row 3 has an unknown letter'],
    ['a short wave', { wave: [[19, 'anvil']] }, 'the wave must be 20 enemies'],
    ['a line of fire', { rows: open }, 'gate (13, 1) needs steel between it and the beacon'],
    ['a river with no bridge', withRow(5, 'W'.repeat(26)), '(25, 1) is cut off'],
    ['a blocked gate', withRow(0, 'B'), '(1, 1) is not clear'],
    ['a drum by a start', withRow(24, '......D'), 'start (9, 25) is beside a drum'],
    ['a gap in the ring', withRow(23, '............'), 'the ring must be brick'],
  ])('%s', (_, change, fault) => {
    expect(stageFaults({ ...sound, ...change }, throughBrick)).toContain(fault);
  });
});

test('the tests’ own survey sees a line of fire and a street too narrow for a hull', () => {
  expect(hasLineOfFire(['..', '..', 'SB', 'EE'], { x: 1, y: 1 })).toBe(true);
  expect(hasLineOfFire(['..', '..', 'SS', 'EE'], { x: 1, y: 1 })).toBe(false);
  expect(flood(['..F..', '.....'], { x: 1, y: 1 }, '.F')({ x: 4, y: 1 })).toBe(true);
  expect(flood(['..S..', '.....'], { x: 1, y: 1 }, '.F')({ x: 4, y: 1 })).toBe(false);
});
