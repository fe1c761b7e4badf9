import { DataTexture, LinearFilter, MathUtils } from 'three';
import { FIELD_SIZE, stopsShells, Terrain } from '../../content/terrain';
import { CELLS_PER_TILE, cellAt, covers, type Field } from '../../sim/field';

const BORDER = 3;
const PER_TILE = 4;
const SIZE = (FIELD_SIZE + 2 * BORDER) * PER_TILE;
/** The field's first texel. */
const EDGE = BORDER * PER_TILE;
const Channel = { shade: 0, lane: 1, water: 2, ice: 3 } as const;

const cellOf = (texel: number): number => ((texel * CELLS_PER_TILE) / PER_TILE) | 0;

export const GROUND_MAP_GLSL = /* glsl */ `
  uniform sampler2D uGroundMap;
  vec4 groundMap(vec2 place) { return texture2D(uGroundMap, (place + ${BORDER}.0) / ${SIZE / PER_TILE}.0); }
`;

/** Soft masks of the field, for the ground and the water to shade by: contact shade, worn lanes, water and ice. */
export class GroundMap {
  private readonly data = new Uint8Array(SIZE * SIZE * 4);
  private readonly mask = new Float32Array(SIZE * SIZE);
  private readonly spare = new Float32Array(SIZE * SIZE);
  readonly texture = new DataTexture(this.data, SIZE, SIZE);

  constructor() {
    this.texture.magFilter = this.texture.minFilter = LinearFilter;
  }

  /** What stays for a whole stage. */
  survey(field: Field): void {
    this.paint(Channel.lane, 3, (column, row) => {
      const point = { x: (column + 0.5) / PER_TILE, y: (row + 0.5) / PER_TILE };
      return !covers(field, point, 0.4, (terrain) => terrain !== Terrain.ground);
    });
    this.paintTerrain(Channel.water, 1, field, (terrain) => terrain === Terrain.water);
    this.paintTerrain(Channel.ice, 1, field, (terrain) => terrain === Terrain.ice);
  }

  /** The shade at the foot of whatever stands now. */
  shade(field: Field): void {
    this.paintTerrain(Channel.shade, 2, field, (terrain) => stopsShells(terrain) || terrain === Terrain.foliage);
  }

  laneAt(x: number, z: number): number {
    const texel = (value: number): number => MathUtils.clamp(Math.floor((value + BORDER) * PER_TILE), 0, SIZE - 1);
    return (this.data[(texel(z) * SIZE + texel(x)) * 4 + Channel.lane] ?? 0) / 255;
  }

  private paintTerrain(channel: number, blurs: number, field: Field, test: (terrain: Terrain) => boolean): void {
    this.paint(channel, blurs, (column, row) => test(cellAt(field, cellOf(column), cellOf(row))));
  }

  /** `test` is asked of each texel of the field, counted from its corner. */
  private paint(channel: number, blurs: number, test: (column: number, row: number) => boolean): void {
    this.mask.fill(0);
    for (let row = EDGE; row < SIZE - EDGE; row++)
      for (let column = EDGE; column < SIZE - EDGE; column++)
        if (test(column - EDGE, row - EDGE)) this.mask[row * SIZE + column] = 255;
    for (let pass = 0; pass < blurs; pass++) {
      blur(this.mask, this.spare, 1);
      blur(this.spare, this.mask, SIZE);
    }
    for (let i = 0; i < this.mask.length; i++) this.data[i * 4 + channel] = this.mask[i] as number;
    this.texture.needsUpdate = true;
  }
}

/** The map's border is blank, so the first and last rows can be left out. */
function blur(from: Float32Array, to: Float32Array, stride: number): void {
  for (let i = SIZE; i < from.length - SIZE; i++)
    to[i] = ((from[i - stride] as number) + (from[i] as number) + (from[i + stride] as number)) / 3;
}
