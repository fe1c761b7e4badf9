import { DataTexture, LinearFilter, LinearMipmapLinearFilter, MathUtils, RepeatWrapping } from 'three';
import { grain } from '../dice';

const SIZE = 256;

/** A value at each point of a plane that repeats. */
type Pattern = (u: number, v: number) => number;

/** A throw for each whole point. They are thrown beforehand, as thousands of texels read each. */
function lattice(cells: number, layer: number): Pattern {
  const throws = Array.from({ length: cells * cells }, (_, i) => grain(i % cells, Math.floor(i / cells), layer));
  return (x, y) => throws[((y + cells) % cells) * cells + ((x + cells) % cells)] ?? 0;
}

function smoothNoise(cells: number, layer: number): Pattern {
  const at = lattice(cells, layer);
  return (u, v) => {
    const x = Math.floor(u * cells);
    const y = Math.floor(v * cells);
    const across = MathUtils.smoothstep(u * cells - x, 0, 1);
    return MathUtils.lerp(
      MathUtils.lerp(at(x, y), at(x + 1, y), across),
      MathUtils.lerp(at(x, y + 1), at(x + 1, y + 1), across),
      MathUtils.smoothstep(v * cells - y, 0, 1),
    );
  };
}

function clouds(cells: number): Pattern {
  const [broad, middling, fine] = [smoothNoise(cells, cells), smoothNoise(cells * 2, 1), smoothNoise(cells * 4, 2)];
  return (u, v) => 0.55 * broad(u, v) + 0.3 * middling(u, v) + 0.15 * fine(u, v);
}

/** Zero on the borders between scattered points. */
function cracks(cells: number): Pattern {
  const [east, south] = [lattice(cells, 3), lattice(cells, 4)];
  return (u, v) => {
    let [nearest, second] = [9, 9];
    for (let i = 0; i < 9; i++) {
      const x = Math.floor(u * cells) + (i % 3) - 1;
      const y = Math.floor(v * cells) + Math.floor(i / 3) - 1;
      const gap = Math.hypot(x + east(x, y) - u * cells, y + south(x, y) - v * cells);
      second = Math.min(second, Math.max(nearest, gap));
      nearest = Math.min(nearest, gap);
    }
    return Math.min(1, (second - nearest) * 3);
  };
}

/** The one texture behind every surface, tiling: broad clouds in red, finer in green, grit in blue, cracks in alpha. */
export function createNoise(): DataTexture {
  const data = new Uint8Array(SIZE * SIZE * 4);
  for (const [channel, pattern] of [clouds(5), clouds(16), smoothNoise(96, 7), cracks(7)].entries())
    for (let i = 0; i < SIZE * SIZE; i++)
      data[i * 4 + channel] = 255 * pattern((i % SIZE) / SIZE, Math.floor(i / SIZE) / SIZE);
  const texture = new DataTexture(data, SIZE, SIZE);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.anisotropy = 4;
  texture.needsUpdate = true;
  return texture;
}
