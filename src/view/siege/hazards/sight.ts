import { DataTexture, LinearFilter, MathUtils, RedFormat } from 'three';
import type { Point } from '../../../content/stage';
import { FIELD_SIZE } from '../../../content/terrain';
import type { Siege } from '../../../sim/siege/state';
import type { Tanks } from '../../field/tanks';

const BORDER = 7;
const PER_TILE = 2;
const SIZE = (FIELD_SIZE + 2 * BORDER) * PER_TILE;

/** Tiles within which all is seen and beyond which nothing is, and how well at best. */
interface Eyes {
  near: number;
  far: number;
  best: number;
}

const TANK: Eyes = { near: 1.8, far: 5.5, best: 1 };
const TOWER: Eyes = { near: 1, far: 3.6, best: 0.8 };

export const SIGHT_GLSL = /* glsl */ `
  uniform sampler2D uSight;
  float sightAt(vec2 place) { return texture2D(uSight, (place + ${BORDER}.0) / ${SIZE / PER_TILE}.0).r; }
`;

const texel = (tiles: number): number => MathUtils.clamp(Math.floor((tiles + BORDER) * PER_TILE), 0, SIZE - 1);

/** How well each place is seen through dust, from 0 to 1. The dust's shader and the raiders read the same map. */
export class Sight {
  private readonly data = new Uint8Array(SIZE * SIZE);
  readonly texture = new DataTexture(this.data, SIZE, SIZE, RedFormat);

  constructor() {
    this.texture.magFilter = this.texture.minFilter = LinearFilter;
  }

  survey({ players, towers, beacon }: Siege, tanks: Tanks): void {
    this.data.fill(0);
    this.look(beacon, TOWER);
    for (const tower of towers) this.look(tower, TOWER);
    for (const player of players) if (player.status === 'active') this.look(tanks.shownAt(player), TANK);
    this.texture.needsUpdate = true;
  }

  at({ x, y }: Point): number {
    return (this.data[texel(y) * SIZE + texel(x)] ?? 0) / 255;
  }

  private look({ x, y }: Point, { near, far, best }: Eyes): void {
    for (let row = texel(y - far); row <= texel(y + far); row++) {
      for (let column = texel(x - far); column <= texel(x + far); column++) {
        const gap = Math.sqrt(
          ((column + 0.5) / PER_TILE - BORDER - x) ** 2 + ((row + 0.5) / PER_TILE - BORDER - y) ** 2,
        );
        const index = row * SIZE + column;
        this.data[index] = Math.max(this.data[index] ?? 0, 255 * best * (1 - MathUtils.smoothstep(gap, near, far)));
      }
    }
  }
}
