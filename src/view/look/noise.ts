import { DataTexture, LinearFilter, LinearMipmapLinearFilter, MathUtils, RepeatWrapping } from 'three';
import { grain } from '../dice';

const SIZE = 256;

function smoothNoise(u: number, v: number, cells: number, layer: number): number {
  const [x, y] = [u * cells, v * cells];
  const corner = (dx: number, dy: number): number =>
    grain((Math.floor(x) + dx) % cells, (Math.floor(y) + dy) % cells, layer);
  const across = (dy: number): number =>
    MathUtils.lerp(corner(0, dy), corner(1, dy), MathUtils.smoothstep(x % 1, 0, 1));
  return MathUtils.lerp(across(0), across(1), MathUtils.smoothstep(y % 1, 0, 1));
}

function clouds(u: number, v: number, cells: number): number {
  return (
    0.55 * smoothNoise(u, v, cells, cells) +
    0.3 * smoothNoise(u, v, cells * 2, 1) +
    0.15 * smoothNoise(u, v, cells * 4, 2)
  );
}

/** Zero on the borders between scattered points. */
function cracks(u: number, v: number, cells: number): number {
  let [nearest, second] = [9, 9];
  for (let i = 0; i < 9; i++) {
    const x = Math.floor(u * cells) + (i % 3) - 1;
    const y = Math.floor(v * cells) + Math.floor(i / 3) - 1;
    const jitter = (layer: number): number => grain((x + cells) % cells, (y + cells) % cells, layer);
    const gap = Math.hypot(x + jitter(3) - u * cells, y + jitter(4) - v * cells);
    second = Math.min(second, Math.max(nearest, gap));
    nearest = Math.min(nearest, gap);
  }
  return Math.min(1, (second - nearest) * 3);
}

/** The one texture behind every surface, tiling: broad clouds in red, finer in green, grit in blue, cracks in alpha. */
export function createNoise(): DataTexture {
  const data = new Uint8Array(SIZE * SIZE * 4);
  for (let i = 0; i < SIZE * SIZE; i++) {
    const [u, v] = [(i % SIZE) / SIZE, Math.floor(i / SIZE) / SIZE];
    data[i * 4] = 255 * clouds(u, v, 5);
    data[i * 4 + 1] = 255 * clouds(u, v, 16);
    data[i * 4 + 2] = 255 * smoothNoise(u, v, 96, 7);
    data[i * 4 + 3] = 255 * cracks(u, v, 7);
  }
  const texture = new DataTexture(data, SIZE, SIZE);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.anisotropy = 4;
  texture.needsUpdate = true;
  return texture;
}
