import { DRUM, SHELL_HALF_WIDTH, WAVE } from '../../content/rules';
import type { Point, Stage } from '../../content/stage';
import { FIELD_SIZE, STAGE_LETTERS, stopsHulls, Terrain } from '../../content/terrain';
import { DIRECTIONS } from '../command';
import { cellsUnder, covers, createField, type Field, setTile, sweep, terrainAt } from '../field';
import { distance, gapTo, overlap } from '../geometry';
import { nodeCosts, reaches, routeCosts, type Toll } from '../routes';
import { beaconOf, ringAround } from './places';

/** Tiles that a gate keeps from a start and from the beacon. */
const GATE_CLEARANCE = 8;
const named = ({ x, y }: Point): string => `(${x}, ${y})`;

/** What keeps a stage from being fair to play, where `toll` says what a hull may cross. Empty for a sound stage. */
export function stageFaults(stage: Stage, toll: Toll): string[] {
  const misshapen = shapeFaults(stage);
  if (misshapen.length > 0) return misshapen;
  const field = createField(stage.rows);
  const beacon = beaconOf(stage);
  return [...beaconFaults(field, beacon), ...placeFaults(stage, field, beacon, toll)];
}

function* shapeChecks({ rows, wave, gates }: Stage): Generator<string> {
  if (rows.length !== FIELD_SIZE) yield `there are ${rows.length} rows`;
  for (const [y, row] of rows.entries()) {
    if (row.length !== FIELD_SIZE) yield `row ${y} has ${row.length} tiles`;
    if ([...row].some((letter) => !STAGE_LETTERS.includes(letter as Terrain))) yield `row ${y} has an unknown letter`;
  }
  if (rows.join('').split(Terrain.beacon).length !== 5) yield 'the beacon must be four tiles';
  if (wave.reduce((sum, [count]) => sum + count, 0) !== WAVE.size) yield `the wave must be ${WAVE.size} enemies`;
  if (gates.length < 3) yield 'two players could park on every gate';
}
const shapeFaults = (stage: Stage): string[] => [...shapeChecks(stage)];

function* beaconFaults(field: Field, beacon: Point): Generator<string> {
  if (covers(field, beacon, 1, (terrain) => terrain !== Terrain.beacon)) yield 'the beacon must be square';
  if (ringAround(beacon).some((tile) => terrainAt(field, tile) !== Terrain.brick)) yield 'the ring must be brick';
  // With two tiles of room all round, a hull can always back out of a ring that turns to steel.
  for (const tile of [...ringAround(beacon, 2), ...ringAround(beacon, 3)]) {
    const terrain = terrainAt(field, tile);
    if (stopsHulls(terrain) && terrain !== Terrain.brick) yield `${named(tile)} is within two tiles of the ring`;
  }
  const margins = [beacon.x, beacon.y, FIELD_SIZE - beacon.x, FIELD_SIZE - beacon.y];
  if (margins.includes(3)) yield 'the ring leaves a one-tile alley along the edge';
}

function* placeFaults(stage: Stage, field: Field, beacon: Point, toll: Toll): Generator<string> {
  for (const start of stage.starts) {
    const drums = cellsUnder(start, DRUM.radius + 1).filter((cell) => terrainAt(field, cell) === Terrain.drum);
    if (drums.length > 0) yield `start ${named(start)} is beside a drum`;
  }
  if (overlap(...stage.starts, 2)) yield 'the starts overlap';
  for (const gate of stage.gates) {
    if ([beacon, ...stage.starts].some((place) => distance(gate, place) < GATE_CLEARANCE)) {
      yield `gate ${named(gate)} is too near a start or the beacon`;
    }
    if (hasLineOfFire(field, gate, beacon)) yield `gate ${named(gate)} needs steel between it and the beacon`;
  }

  const fortified = { ...field, cells: [...field.cells] };
  for (const tile of ringAround(beacon)) setTile(fortified, tile, Terrain.steel);
  const totals = routeCosts(nodeCosts(fortified, toll), [stage.starts[0]]);
  for (const place of [...stage.starts, ...stage.gates]) {
    if (covers(field, place, 1, stopsHulls)) yield `${named(place)} is not clear`;
    else if (!reaches(totals, place)) yield `${named(place)} is cut off`;
  }
}

/** Whether shells from a hull on the gate's two tiles could bore straight through to the beacon. */
function hasLineOfFire(field: Field, gate: Point, beacon: Point): boolean {
  const isSteel = (terrain: Terrain): boolean => terrain === Terrain.steel;
  return cellsUnder(gate, 1).some((from) =>
    DIRECTIONS.some((direction) => {
      const gap = gapTo(from, direction, beacon, 1 + SHELL_HALF_WIDTH);
      return gap < Infinity && sweep(field, from, SHELL_HALF_WIDTH, direction, gap, isSteel) === Infinity;
    }),
  );
}
