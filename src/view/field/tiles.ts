import { Color, Group } from 'three';
import { SUPPLY } from '../../content/supplies';
import { FIELD_SIZE, Terrain } from '../../content/terrain';
import { seconds } from '../../content/time';
import { ringOf } from '../../sim/arcade/beacon';
import { createField, type Field, setTile, terrainAt } from '../../sim/field';
import type { Game } from '../../sim/state';
import { Batch } from '../batch';
import { Stand } from '../detail/stand';
import { grain } from '../dice';
import type { GroundMap } from '../land/ground-map';
import { houseMaterial } from '../look/house';
import { drum, gate, steel } from '../models/tiles';
import type { Wardrobe } from '../wardrobe';
import { Brickwork } from './brickwork';
import { Foliage } from './foliage';

const TILES = FIELD_SIZE * FIELD_SIZE;
const tint = new Color();
const spot = { x: 0, y: 0 };

/** What stands on the field's tiles. It is laid again only when the field changes. */
export class Tiles extends Group {
  private readonly brickwork: Brickwork;
  private readonly foliage: Foliage;
  private readonly batches: Record<'steel' | 'drums' | 'gates', Stand>;
  private built: Field | null = null;
  /** The field's revision, as last laid, and whether a girder was flickering. */
  private revision = NaN;
  private warned = false;

  constructor(
    wardrobe: Wardrobe,
    private readonly map: GroundMap,
  ) {
    super();
    const { weather } = wardrobe;
    this.foliage = new Foliage(wardrobe);
    const metal = houseMaterial(weather, { snow: 0.38 });
    this.brickwork = new Brickwork(weather);
    this.batches = {
      steel: new Stand(steel(), metal, TILES),
      drums: new Stand(drum(), metal, TILES),
      gates: new Stand(gate(), metal, 8, false),
    };
    this.add(this.brickwork, this.foliage, ...Object.values(this.batches));
  }

  open(game: Game): void {
    this.built = createField(game.stage.rows);
    this.revision = NaN;
    this.foliage.plant(game.field);
    this.batches.gates.empty();
    for (const { x, y } of game.stage.gates) this.batches.gates.put(Batch.at(x, 0, y));
    this.batches.gates.settle();
  }

  update(game: Game): void {
    const { girder } = game.effects;
    const warns = girder > 0 && girder < SUPPLY.warning && Math.floor(girder / seconds(0.25)) % 2 === 1;
    if ((game.field.revision === this.revision && warns === this.warned) || !this.built) return;
    this.revision = game.field.revision;
    this.warned = warns;

    const field = warns ? withBrickRing(game) : game.field;
    this.brickwork.lay(field, this.built);
    this.map.shade(field);
    const { steel, drums } = this.batches;
    for (const batch of [steel, drums]) batch.empty();
    for (let tile = 0; tile < TILES; tile++) {
      spot.x = (tile % FIELD_SIZE) + 0.5;
      spot.y = Math.floor(tile / FIELD_SIZE) + 0.5;
      const terrain = terrainAt(field, spot);
      if (terrain !== Terrain.steel && terrain !== Terrain.drum) continue;
      const { x, y } = spot;
      const luck = grain(x, y);
      if (terrain === Terrain.steel) steel.put(Batch.at(x, 0, y), tint.setScalar(0.85 + 0.3 * luck));
      else drums.put(Batch.at(x, 0, y, (luck - 0.5) * 0.2));
    }
    for (const batch of [steel, drums]) batch.settle();
  }
}

/** A girder warns that it is ending by flickering to the brick that will follow. */
function withBrickRing(game: Game): Field {
  const { field } = game;
  const shown = { ...field, cells: [...field.cells] };
  for (const tile of ringOf(game)) if (terrainAt(field, tile) === Terrain.steel) setTile(shown, tile, Terrain.brick);
  return shown;
}
