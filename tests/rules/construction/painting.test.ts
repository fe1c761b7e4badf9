import { signal } from '@preact/signals';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { createPainter } from '../../../src/app/construction/painter';
import { Workbench } from '../../../src/app/construction/workbench';
import { playOut } from '../../../src/bots';
import { UNDO_STEPS } from '../../../src/content/construction';
import { CLASSIC_STAGES } from '../../../src/content/stages';
import { seconds } from '../../../src/content/time';
import { createGame } from '../../../src/sim/arcade/create';
import { copyOf } from '../../../src/sim/construction/beginnings';
import { warningsOf } from '../../../src/sim/construction/warnings';
import { DEFAULT_SETUP } from '../../../src/sim/setup';
import { generateStage } from '../../../src/sim/stages/generate';
import { CUSTOM_STAGE } from '../../../src/storage/custom-stage';
import { anyStage, anyStroke, drawn, EMPTY, MILLRACE, SEEDED } from './stages';

const benchOf = (stage = EMPTY) => new Workbench({ stage, base: stage });

function stroke(bench, brush, ...path) {
  const [first, ...rest] = path.map(([x, y]) => ({ x, y }));
  bench.choose(brush);
  bench.press(first);
  for (const point of rest) bench.drag(point);
  return bench.stage.value;
}

describe('a brush', () => {
  test('put down outside the field starts where it enters, as one step to undo', () => {
    const bench = benchOf();
    const painter = createPainter(bench, { groundUnder: (x, y) => ({ x, y }) }, signal(false));
    bench.choose({ tool: 'water' });
    painter.press({ clientX: -9, clientY: 12 });
    painter.drag({ clientX: -4, clientY: 9 });
    expect(bench.stage.value).toEqual(EMPTY);
    for (const clientX of [3, 9]) painter.drag({ clientX, clientY: 5 });
    expect(bench.stage.value).toEqual(drawn(2, 4, ['WWWWWWWW', 'WWWWWWWW']));
    bench.release();
    bench.undo();
    expect(bench.stage.value).toEqual(EMPTY);
  });
  test('leaves no gap however fast it is dragged', () => {
    expect(stroke(benchOf(), { tool: 'water' }, [3, 5], [9, 5])).toEqual(drawn(2, 4, ['WWWWWWWW', 'WWWWWWWW']));
  });

  test('stays whole at the edge of the field', () => {
    expect(stroke(benchOf(), { tool: 'ice', size: 3 }, [-0.5, 9.5])).toEqual(drawn(0, 8, ['III', 'III', 'III']));
  });

  test.each([
    ['across', ['F..F', '....', '....', '....']],
    ['down', ['F...', '....', '....', 'F...']],
    ['both', ['F..F', '....', '....', 'F..F']],
  ])('is mirrored %s', (mirror, drawing) => {
    expect(stroke(benchOf(), { tool: 'foliage', size: 1, mirror }, [11.5, 11.5])).toEqual(drawn(11, 11, drawing));
  });

  test('goes round the beacon, and with a wall round a start too', () => {
    expect(stroke(benchOf(), { tool: 'steel' }, [7, 25], [15, 25])).toEqual(drawn(6, 24, ['SS..SSEESS', 'SS..SSEESS']));
    expect(stroke(benchOf(), { tool: 'ice' }, [9, 25])).toEqual(drawn(8, 24, ['II', 'II']));
  });
});

describe('a piece', () => {
  test('the beacon takes its ring along, and harms nothing that it is carried over', () => {
    const pond = drawn(12, 14, ['WW', 'WW']);
    const bare = drawn(11, 23, ['....', '....', '....'], pond);
    expect(stroke(benchOf(pond), { tool: 'beacon' }, [13, 25], [13, 15], [13, 8])).toEqual(
      drawn(11, 6, ['BBBB', 'BEEB', 'BEEB', 'BBBB'], bare),
    );
  });

  test('a start clears the wall under it, and is refused on the other start', () => {
    const bench = benchOf(drawn(4, 4, ['SSS', 'FSS']));
    const moved = { ...drawn(4, 4, ['..S', 'F.S']), starts: [EMPTY.starts[0], { x: 5, y: 5 }] };
    expect(stroke(bench, { tool: 'start2' }, [5, 5])).toEqual(moved);
    expect(stroke(bench, { tool: 'start1' }, [6, 6])).toEqual(moved);
    expect(bench.refusal.value).toBe('taken');
  });

  test('a gate is added by a press, keeps its turn when dragged, and is removed by a press on it', () => {
    const bench = benchOf();
    const [first, second, third] = EMPTY.gates;
    expect(stroke(bench, { tool: 'gate' }, [7, 7]).gates).toEqual([first, second, third, { x: 7, y: 7 }]);
    expect(stroke(bench, {}, [13, 1], [13, 9]).gates).toEqual([{ x: 13, y: 9 }, second, third, { x: 7, y: 7 }]);
    expect(stroke(bench, {}, [7, 7], [7.3, 7]).gates).toEqual([{ x: 13, y: 9 }, second, third]);
  });

  test('a gate that is held beside its square is moved from there, and removed by a press that hardly slips', () => {
    const bench = benchOf();
    const [first, second, third] = EMPTY.gates;
    const layer = { groundUnder: (x, y) => ({ x, y }), gateUnder: (x) => (x < 20 ? first : second) };
    const painter = createPainter(bench, layer, signal(false));
    bench.choose({ tool: 'gate' });
    painter.press({ clientX: 11, clientY: -2 });
    painter.drag({ clientX: 11, clientY: 6 });
    painter.press({ clientX: 23, clientY: 3 });
    painter.drag({ clientX: 23.2, clientY: 3 });
    expect(bench.stage.value.gates).toEqual([{ x: 13, y: 9 }, third]);
  });

  test('there are never more than six gates, nor none', () => {
    const bench = benchOf({ ...EMPTY, gates: [{ x: 1, y: 1 }] });
    stroke(bench, { tool: 'gate' }, [1, 1]);
    expect([bench.stage.value.gates.length, bench.refusal.value]).toEqual([1, 'lastGate']);
    for (const x of [4, 7, 10, 13, 16, 19]) stroke(bench, {}, [x, 5]);
    expect([bench.stage.value.gates.length, bench.refusal.value]).toEqual([6, 'gatesFull']);
  });
});

describe('history', () => {
  test('a stroke is one step, and one that changes nothing is none', () => {
    const bench = benchOf();
    const painted = stroke(bench, {}, [3, 5], [9, 5], [9, 9]);
    stroke(bench, {}, [3, 5]);
    bench.undo();
    expect([bench.stage.value, bench.canUndo.value]).toEqual([EMPTY, false]);
    bench.redo();
    expect([bench.stage.value, bench.canRedo.value]).toEqual([painted, false]);
  });

  test('a stroke that is taken back leaves what could be redone', () => {
    const bench = benchOf();
    const painted = stroke(bench, {}, [3, 5]);
    bench.undo();
    stroke(bench, {}, [9, 9]);
    bench.takeBack();
    expect(bench.stage.value).toEqual(EMPTY);
    bench.redo();
    expect(bench.stage.value).toEqual(painted);
  });

  test('goes back as far as its limit', () => {
    const bench = benchOf();
    for (let step = 1; step <= UNDO_STEPS + 5; step++) bench.change({ name: String(step) });
    while (bench.canUndo.value) bench.undo();
    expect(bench.stage.value.name).toBe('5');
  });

  test('any strokes leave a valid stage with nothing buried, and undo and redo are exact', () => {
    const strokes = fc.array(anyStroke, { maxLength: 12 });
    const property = fc.property(fc.constantFrom(EMPTY, MILLRACE), strokes, (first, all) => {
      const bench = benchOf(first);
      for (const { brush, path } of all) stroke(bench, brush, ...path.map(({ x, y }) => [x, y]));
      const last = bench.stage.value;
      expect(v.parse(CUSTOM_STAGE, last)).toEqual(last);
      expect(bench.warnings.value.filter(({ kind }) => kind !== 'sealed')).toEqual([]);
      for (const _ of all) bench.undo();
      expect(bench.stage.value).toEqual(first);
      for (const _ of all) bench.redo();
      expect(bench.stage.value).toEqual(last);
    });
    fc.assert(property, SEEDED);
  });
});

describe('warnings', () => {
  const told = (stage) => warningsOf(stage).map(({ kind, of, number }) => `${of} ${number} ${kind}`);

  test.each([
    ['steel round a gate', drawn(0, 0, ['..S', '..S', 'SSS']), ['gate 3 sealed']],
    ['water round a start', drawn(7, 23, ['WWWW', 'W..W', 'W..W']), ['start 1 sealed']],
    ['a way one tile wide', drawn(0, 0, ['..S', '..S', 'S.S']), ['gate 3 sealed']],
    ['brick and drums, which can be shot away', drawn(0, 0, ['..S', '..S', 'BDS']), []],
    ['a ring of steel', drawn(11, 23, ['SSSS', 'SEES', 'SEES']), ['beacon 1 sealed']],
    ['a river before every gate', drawn(0, 4, ['W'.repeat(26)]), [1, 2, 3].map((gate) => `gate ${gate} sealed`)],
    ['brick on a gate', drawn(0, 0, ['B']), ['gate 3 buried']],
    ['two starts in one place', { ...EMPTY, starts: [EMPTY.starts[0], { x: 8, y: 24 }] }, ['start 2 crowded']],
  ])('%s', (_, stage, expected) => {
    expect(told(stage)).toEqual(expected);
  });

  test('no stage that one can start from has any', () => {
    const generated = Array.from({ length: 12 }, (_, index) => generateStage({ ...DEFAULT_SETUP, stage: index + 1 }));
    expect([EMPTY, ...CLASSIC_STAGES, ...generated].flatMap((stage) => told(copyOf(stage, 'x')))).toEqual([]);
  });
});

test('any valid stage can be played, however unfair', () => {
  const property = fc.property(anyStage, (custom) => {
    const game = playOut(createGame({ ...DEFAULT_SETUP, players: 2, custom }), 'skilled', seconds(12));
    expect(game.phase === 'lost' || game.tick === seconds(12)).toBe(true);
    expect([...game.players, ...game.enemies].every(({ x, y }) => x > 0 && x < 26 && y > 0 && y < 26)).toBe(true);
  });
  fc.assert(property, { ...SEEDED, numRuns: 25 });
});
