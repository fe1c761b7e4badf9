import { Color, Group } from 'three';
import { SUPPLY } from '../../content/supplies';
import { FIELD_SIZE, Terrain } from '../../content/terrain';
import { seconds } from '../../content/time';
import { createField, type Field, setTile, terrainAt } from '../../sim/field';
import { ringAround } from '../../sim/stages/places';
import type { Game } from '../../sim/state';
import { Batch } from '../batch';
import { grain } from '../dice';
import type { GroundMap } from '../land/ground-map';
import { houseMaterial } from '../look/house';
import type { Weather } from '../look/weather';
import { bush } from '../models/plants';
import { drum, gate, steel } from '../models/tiles';
import { Brickwork } from './brickwork';

const TILES = FIELD_SIZE * FIELD_SIZE;
const tint = new Color();

/** What stands on the field's tiles. It is laid again only when the field changes. */
export class Tiles extends Group {
  private readonly brickwork: Brickwork;
  private readonly batches: Record<'steel' | 'drums' | 'bushes' | 'gates', Batch>;
  private built: Field | null = null;
  private laid = '';

  constructor(
    weather: Weather,
    private readonly map: GroundMap,
  ) {
    super();
    const metal = houseMaterial(weather, { snow: 0.38 });
    this.brickwork = new Brickwork(weather);
    this.batches = {
      steel: new Batch(steel(), metal, TILES),
      drums: new Batch(drum(), metal, TILES),
      gates: new Batch(gate(), metal, 8, false),
      bushes: new Batch(bush(), houseMaterial(weather, { sways: true, snow: 0.6 }), TILES),
    };
    this.add(this.brickwork, ...Object.values(this.batches));
  }

  open(game: Game): void {
    this.built = createField(game.stage.rows);
    this.laid = '';
    this.batches.gates.empty();
    for (const { x, y } of game.stage.gates) this.batches.gates.put(Batch.at(x, 0, y));
  }

  update(game: Game): void {
    const { girder } = game.effects;
    const warns = girder > 0 && girder < SUPPLY.warning && Math.floor(girder / seconds(0.25)) % 2 === 1;
    const state = `${game.field.revision} ${warns}`;
    if (state === this.laid || !this.built) return;
    this.laid = state;

    const field = warns ? withBrickRing(game) : game.field;
    this.brickwork.lay(field, this.built);
    this.map.shade(field);
    const { steel, drums, bushes } = this.batches;
    for (const batch of [steel, drums, bushes]) batch.empty();
    for (let tile = 0; tile < TILES; tile++) {
      const [x, y] = [(tile % FIELD_SIZE) + 0.5, Math.floor(tile / FIELD_SIZE) + 0.5];
      const terrain = terrainAt(field, { x, y });
      const luck = grain(x, y);
      if (terrain === Terrain.steel) steel.put(Batch.at(x, 0, y), tint.setScalar(0.85 + 0.3 * luck));
      if (terrain === Terrain.drum) drums.put(Batch.at(x, 0, y, (luck - 0.5) * 0.2));
      if (terrain === Terrain.foliage) {
        const at = Batch.at(
          x + (grain(y, x) - 0.5) * 0.2,
          0,
          y + (luck - 0.5) * 0.2,
          luck * 40,
          1 + 0.22 * grain(x, y, 1),
        );
        bushes.put(at, tint.setRGB(0.62 + 0.75 * luck * luck, 0.75 + 0.35 * luck, 0.9));
      }
    }
  }
}

/** A girder warns that it is ending by flickering to the brick that will follow. */
function withBrickRing({ field, beacon }: Game): Field {
  const shown = { ...field, cells: [...field.cells] };
  for (const tile of ringAround(beacon))
    if (terrainAt(field, tile) === Terrain.steel) setTile(shown, tile, Terrain.brick);
  return shown;
}
