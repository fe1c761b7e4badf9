import sharp from 'sharp';
import { Color, MathUtils, Vector3 } from 'three';
import type { Maps } from '../gltf';
import type { Ageing, Part, Spot } from '../shop/plan';
import { age } from './ageing';
import type { Facet } from './facets';
import type { Shade } from './shade';
import { Sheet } from './sheet';

const RAYS = 28;
/** Tiles within which one surface shades another, at a grain of 1. */
const REACH = 0.3;
/** A revolving part spends its time under mudguards and near the ground, so all of it is painted as if there. */
const REVOLVING = { open: 0.88, height: 0.2 };

/** A lamp reflects little, or sunlight would wash its colour out. */
const UNLIT = 0.2;

const createSpot = (): Spot => ({
  at: new Vector3(),
  normal: new Vector3(),
  edge: { distance: 1, heading: new Vector3() },
  colour: new Color(),
  metal: 0,
  rough: 0,
  glow: 0,
  livery: 0,
});
const nearest = new Vector3();

function occlusion(sheet: Sheet, shadeOf: (part: Part) => Shade, grain: number): Float32Array {
  const { at, normal } = createSpot();
  return Float32Array.from(sheet.owners, (facet, texel) => {
    if (!facet) return 1;
    sheet.locate(texel, at, normal);
    const open = shadeOf(facet.part).openness(at, facet.normal, REACH * grain, RAYS, texel * 1.7);
    return facet.part.revolves ? open * REVOLVING.open : open;
  });
}

/** Leaves the finished paint of one texel in `spot`. */
function paint(spot: Spot, { coat, edges, part }: Facet, open: number, ageing: Ageing): void {
  const { at, edge } = spot;
  edge.distance = 1;
  for (const line of edges) {
    const distance = line.closestPointToPoint(at, true, nearest).distanceTo(at);
    if (distance >= edge.distance) continue;
    edge.distance = distance;
    line.delta(edge.heading);
  }
  spot.colour.set(coat.colour);
  Object.assign(spot, {
    metal: coat.metal ?? 0,
    rough: coat.rough ?? 0.85,
    glow: coat.glow ?? 0,
    livery: coat.livery ?? 0,
  });
  for (const mark of coat.marks ?? []) mark(spot);
  if (spot.glow > 0.2) return;
  age(
    spot,
    { open, edge: edge.distance, chips: coat.chips ?? 0, height: part.revolves ? REVOLVING.height : at.y },
    ageing,
  );
}

/** Paints a model's sheets. Occlusion is folded into the colour, and the other two maps are half as wide. */
export async function paintMaps(
  facets: readonly Facet[],
  size: number,
  ageing: Ageing,
  shadeOf: (part: Part) => Shade,
): Promise<Maps> {
  const spot = createSpot();
  const half = size / 2;
  const [fine, coarse] = [new Sheet(facets, size), new Sheet(facets, half, 0.5)];
  const opens = occlusion(coarse, shadeOf, ageing.grain);
  const colours = new Uint8ClampedArray(size * size * 4).fill(255);
  const [finishes, glows] = [new Uint8ClampedArray(half * half * 4).fill(255), new Uint8ClampedArray(half * half * 4)];

  for (let texel = 0; texel < size * size; texel++) {
    const [x, y] = [texel % size, Math.floor(texel / size)];
    const facet = fine.owners[texel];
    // A texel between charts repeats the last one painted, which costs few bytes and keeps small mipmaps true.
    if (facet) {
      fine.locate(texel, spot.at, spot.normal);
      paint(spot, facet, coarse.blur(opens, (x + 0.5) / 2, (y + 0.5) / 2, facet), ageing);
    }
    const small = ((y >> 1) * half + (x >> 1)) * 4;
    const light = spot.colour.clone().multiplyScalar(facet ? spot.glow : 0);
    colours.set(
      [...bytesOf(spot.colour.clone().multiplyScalar(spot.glow > 0.2 ? UNLIT : 1)), spot.livery > 0.5 ? 191 : 255],
      texel * 4,
    );
    finishes.set([255, 255 * MathUtils.clamp(spot.rough, 0.08, 1), 255 * spot.metal], small);
    glows.set([...bytesOf(light), 255], small);
  }

  const webp = (pixels: Uint8ClampedArray, width: number, quality: number): Promise<Uint8Array> =>
    sharp(pixels, { raw: { width, height: width, channels: 4 } })
      .webp({ quality, effort: 6, smartSubsample: true })
      .toBuffer();
  return {
    colour: await webp(colours, size, 72),
    finish: await webp(finishes, half, 35),
    glow: glows.some((value, index) => index % 4 < 3 && value > 0) ? await webp(glows, half, 70) : undefined,
    livery: facets.some(({ coat }) => coat.livery),
  };
}

function bytesOf(colour: Color): number[] {
  return colour.clone().convertLinearToSRGB().multiplyScalar(255).toArray();
}
