import { FIELD_SIZE, Terrain } from '../../content/terrain';
import { chance, type Random } from '../random';

/** A rectangle of tiles. */
export type Plot = readonly [x: number, y: number, width: number, height: number];

/** The tiles of a stage being drawn. What falls outside the field is dropped. */
export class Sketch {
  private readonly tiles = Array<Terrain>(FIELD_SIZE * FIELD_SIZE).fill(Terrain.ground);

  constructor(
    readonly random: Random,
    private readonly steelShare: number,
  ) {}

  /** Brick or, by the biome's odds, steel. */
  masonry(): Terrain {
    return chance(this.random, this.steelShare) ? Terrain.steel : Terrain.brick;
  }

  at(x: number, y: number): Terrain | undefined {
    return x >= 0 && x < FIELD_SIZE ? this.tiles[y * FIELD_SIZE + x] : undefined;
  }

  fill([left, top, width, height]: Plot, terrain: Terrain, only?: (old: Terrain) => boolean): void {
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) {
        const old = this.at(x, y);
        if (old && (only?.(old) ?? true)) this.tiles[y * FIELD_SIZE + x] = terrain;
      }
    }
  }

  /** Fills a plot with its corners cut off, on bare ground only. */
  patch([x, y, width, height]: Plot, terrain: Terrain): void {
    const bare = (old: Terrain): boolean => old === Terrain.ground;
    this.fill([x + 1, y, width - 2, height], terrain, bare);
    this.fill([x, y + 1, width, height - 2], terrain, bare);
  }

  /** Whether a plot, and a street's width round it, hold nothing that was drawn but `allowed`. */
  hasRoom([left, top, width, height]: Plot, allowed: Terrain = Terrain.ground): boolean {
    for (let y = top - 2; y < top + height + 2; y++) {
      for (let x = left - 2; x < left + width + 2; x++) {
        const terrain = this.at(x, y) ?? Terrain.ground;
        if (terrain !== Terrain.ground && terrain !== Terrain.foliage && terrain !== allowed) return false;
      }
    }
    return true;
  }

  /** Copies the west half onto the east. */
  mirror(): void {
    for (const [y, row] of this.rows().entries()) {
      for (let x = 0; x < FIELD_SIZE / 2; x++) this.fill([FIELD_SIZE - 1 - x, y, 1, 1], row[x] as Terrain);
    }
  }

  rows(): string[] {
    return Array.from({ length: FIELD_SIZE }, (_, y) =>
      this.tiles.slice(y * FIELD_SIZE, (y + 1) * FIELD_SIZE).join(''),
    );
  }
}
