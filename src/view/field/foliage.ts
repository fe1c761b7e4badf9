import { Color, Group } from 'three';
import { FIELD_SIZE, Terrain } from '../../content/terrain';
import { type Field, terrainAt } from '../../sim/field';
import { Batch } from '../batch';
import { Stand } from '../detail/stand';
import { grain } from '../dice';
import { houseMaterial } from '../look/house';
import { bush } from '../models/plants';
import type { Wardrobe } from '../wardrobe';

const TILES = FIELD_SIZE * FIELD_SIZE;
/** Little snow, as cover must still read as green. */
const LOOK = { sways: true, snow: 0.46 };
/** Tiles that a detailed bush sinks into the ground. */
const SINK = 0.04;
const SQUARE = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
] as const;
const tint = new Color();

/** The field's bushes: a code-built one to each tile, or a detailed one to each square of four. */
export class Foliage extends Group {
  private readonly small: Stand;
  private readonly wide: Stand;

  constructor(wardrobe: Wardrobe) {
    super();
    this.small = new Stand(bush(), houseMaterial(wardrobe.weather, LOOK), TILES);
    this.wide = new Stand(this.small.geometry, this.small.material, TILES);
    this.wide.visible = false;
    wardrobe.follow('environment-bush', LOOK, (outfit) => {
      if (outfit) this.wide.wear(outfit);
      this.wide.visible = !!outfit;
      this.small.visible = !outfit;
    });
    this.add(this.small, this.wide);
  }

  plant(field: Field): void {
    this.small.empty();
    this.wide.empty();
    const covered = new Set<string>();
    for (let tile = 0; tile < TILES; tile++) {
      const [x, y] = [(tile % FIELD_SIZE) + 0.5, Math.floor(tile / FIELD_SIZE) + 0.5];
      const leafy = (dx: number, dy: number): boolean => terrainAt(field, { x: x + dx, y: y + dy }) === Terrain.foliage;
      if (!leafy(0, 0)) continue;
      const luck = grain(x, y);
      tint.setRGB(0.62 + 0.75 * luck * luck, 0.75 + 0.35 * luck, 0.9);
      this.small.put(
        Batch.at(x + (grain(y, x) - 0.5) * 0.2, 0, y + (luck - 0.5) * 0.2, luck * 40, 1 + 0.22 * grain(x, y, 1)),
        tint,
      );

      if (covered.has(`${x},${y}`)) continue;
      const whole = SQUARE.every(([dx, dy]) => leafy(dx, dy) && !covered.has(`${x + dx},${y + dy}`));
      if (whole) for (const [dx, dy] of SQUARE) covered.add(`${x + dx},${y + dy}`);
      // It is roughly square, so it turns by quarters. One on a lone tile is narrower, but hardly lower.
      const middle = whole ? 0.5 : 0;
      const at = Batch.at(
        x + middle,
        -SINK,
        y + middle,
        (Math.floor(luck * 40) * Math.PI) / 2 + luck * 0.2,
        whole ? 1.02 : 0.56,
      );
      at.scale.y = (whole ? 0.82 : 0.7) + 0.15 * grain(x, y, 1);
      this.wide.put(at, tint);
    }
    this.small.settle();
    this.wide.settle();
  }
}
