import { describe, expect, test } from 'vitest';
import { stageFor } from '../../src/sim/arcade/campaigns';
import { createGame } from '../../src/sim/arcade/create';
import { supplySpots } from '../../src/sim/arcade/drops';
import { byStreet } from '../../src/sim/routes';
import { stageFaults } from '../../src/sim/stages/faults';
import { range, SETUP } from './arena';
import { count, flood, hasLineOfFire, under, wavePoints, waveSize } from './survey';

const BIOMES = ['grass', 'snow', 'industrial'];
const GATES = [13, 25, 1].map((x) => ({ x, y: 1 }));
const STARTS = [9, 17].map((x) => ({ x, y: 25 }));
const CORNERS = range(1, 25).flatMap((x) => range(1, 25).map((y) => ({ x, y })));

const endless = (setup) => stageFor({ ...SETUP, mode: 'endless', ...setup });
const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;

describe('1,000 seeded maps', () => {
  const maps = range(0, 999).map((index) => {
    const setup = {
      ...SETUP,
      mode: 'endless',
      seed: `map ${index}`,
      stage: 1 + (index % 40),
      biome: BIOMES[index % 3],
    };
    const stage = stageFor(setup);
    return { ...stage, setup, reached: flood(stage.rows, STARTS[0], '.FI') };
  });
  const failing = (holds) => maps.filter((map) => !holds(map)).map(({ setup }) => setup);
  const meanTiles = (letter, kind) =>
    mean(maps.filter(({ id, biome }) => id === kind || biome === kind).map(({ rows }) => count(rows, letter)));

  test('are 26 by 26, with the beacon at (13, 25) in a brick U, the usual places and twenty enemies', () => {
    for (const { rows, gates, starts, wave } of maps) {
      expect(rows.join('\n')).toMatch(/^([.BSWFIDE]{26}\n){25}[.BSWFIDE]{26}$/);
      expect(rows.slice(23).map((row) => row.slice(11, 15))).toEqual(['BBBB', 'BEEB', 'BEEB']);
      expect([gates, starts, waveSize(wave)]).toEqual([GATES, STARTS, 20]);
    }
  });

  test('join both starts and all gates by hull-wide streets, with no shot fired', () => {
    expect(failing(({ reached }) => [...STARTS, ...GATES].every(reached))).toEqual([]);
  });

  test('leave no street cut off', () => {
    const stranded = ({ rows, reached }) => CORNERS.some((at) => !reached(at) && /^[.FI]{4}$/.test(under(rows, at)));
    expect(failing((map) => !stranded(map))).toEqual([]);
  });

  test('join every supply spot to those streets', () => {
    const joined = (map) => {
      const spots = supplySpots(createGame(map.setup, map));
      return spots.length > 20 && spots.every(map.reached);
    };
    expect(failing(joined)).toEqual([]);
  });

  test('start every tank on bare ground, and the players away from drums', () => {
    expect(failing(({ rows }) => [...STARTS, ...GATES].every((place) => under(rows, place) === '....'))).toEqual([]);
    expect(failing(({ rows }) => rows.slice(21).every((row) => !row.slice(5, 21).includes('D')))).toEqual([]);
  });

  test('leave no line of fire from a gate to the beacon', () => {
    expect(failing(({ rows }) => !GATES.some((gate) => hasLineOfFire(rows, gate)))).toEqual([]);
  });

  test('pass the stage check', () => {
    expect(maps.flatMap((map) => stageFaults(map, byStreet))).toEqual([]);
  });

  test('have at least half as much steel again when industrial', () => {
    expect(meanTiles('S', 'industrial')).toBeGreaterThan(1.5 * meanTiles('S', 'grass'));
    expect(meanTiles('S', 'industrial')).toBeGreaterThan(1.5 * meanTiles('S', 'snow'));
  });

  test('seldom repeat', () => {
    expect(new Set(maps.map(({ rows }) => rows.join(''))).size).toBeGreaterThan(990);
  });

  test('come in six kinds, with the most water in rivers, foliage in woods, ice in ice fields and drums in depots', () => {
    const kinds = [...new Set(maps.map(({ id }) => id))].sort();
    expect(kinds).toEqual(['avenues', 'depot', 'fort', 'icefield', 'river', 'woods']);
    const richest = (letter) => kinds.toSorted((a, b) => meanTiles(letter, b) - meanTiles(letter, a))[0];
    expect([...'WFID'].map(richest)).toEqual(['river', 'woods', 'icefield', 'depot']);
  });
});

describe('a run', () => {
  test.each([
    ['grass', 'grass snow industrial grass snow'],
    ['snow', 'snow industrial grass snow industrial'],
    ['industrial', 'industrial grass snow industrial grass'],
  ])('from %s goes %s', (biome, cycle) => {
    expect(range(1, 5).map((stage) => endless({ biome, stage }).biome)).toEqual(cycle.split(' '));
  });

  test('never has the same kind of map twice running', () => {
    for (const seed of range(1, 4)) {
      const kinds = range(1, 14).map((stage) => endless({ seed: String(seed), stage }).id);
      expect(kinds.filter((kind, index) => kind === kinds[index - 1])).toEqual([]);
    }
  });

  test('has waves that never get lighter, and that double in worth by stage 35', () => {
    const points = range(1, 40).map((stage) => wavePoints(endless({ seed: `wave ${stage}`, stage }).wave));
    expect(points).toEqual(points.toSorted((a, b) => a - b));
    expect(points[34]).toBeGreaterThan(2 * points[0]);
  });

  test.each(['a', '0', '灯台 🌊', '__proto__', 'x'.repeat(200)])(
    'from the seed %j is its own, solo or co-op',
    (seed) => {
      expect(endless({ seed, players: 2 })).toEqual(endless({ seed }));
      expect(endless({ seed }).rows).not.toEqual(endless({ seed: `${seed}!` }).rows);
    },
  );
});
