import { Vector3 } from 'three';
import { distance, nearest } from '../pixels/likeness';
import { CLEAR, type Colour, channelsOf, type Picture, pixelsOf } from '../pixels/picture';
import type { Outline } from './outline';
import { eachSide, regionsOf } from './regions';

/** The most that a glow changes from one pixel to the next. */
const FADE = 36;
/** A halo this many of a frame's pixels thick is a glow, and not only a soft edge. */
const GLOW = 0.85;
/** The cosine between two colours of one glow, seen from the background's. */
const SAME_HUE = 0.99;
/** A colour this near to one of the palette's is the weapon's. */
const OWN_GAP = 40;

/** What lies outside the outline, or nothing if there is no outline. */
export function haloOf(
  sheet: Picture,
  outline: Outline,
  tones: readonly Colour[],
  depth: number,
): number[] | undefined {
  const pixels = pixelsOf(sheet);
  const fade = darkFade(sheet, outline, tones);
  if (fade.length > 0) {
    // On a dark background a glow ends as dark as an outline. It was a glow if one hue, then an outline, lie behind.
    const colours = fade.map((at) => pixels[at] as Colour);
    for (const at of fade) pixels[at] = CLEAR;
    const halo = outline.haloOutside(depth);
    for (const [i, at] of fade.entries()) pixels[at] = colours[i] as Colour;
    if (
      halo &&
      halo.length > fade.length / 4 &&
      oneHue(
        halo.map((at) => pixels[at] as Colour),
        tones[0] as Colour,
      )
    )
      return halo.concat(fade);
  }
  return outline.haloOutside(depth);
}

/** Whether nearly all of them are one colour, mixed with more or less of the background. */
function oneHue(colours: readonly Colour[], background: Colour): boolean {
  const origin = new Vector3(...channelsOf(background));
  const sample = colours.filter((_, i) => i % Math.ceil(colours.length / 2000) === 0);
  const ways = sample.map((colour) => new Vector3(...channelsOf(colour)).sub(origin).normalize());
  const mean = ways.reduce((sum, way) => sum.add(way), new Vector3()).normalize();
  return ways.filter((way) => way.dot(mean) > SAME_HUE).length > 0.97 * ways.length;
}

/** The drawn pixels that touch a clear one. */
function rimOf(sheet: Picture): number[] {
  const pixels = pixelsOf(sheet);
  const rim: number[] = [];
  let open = false;
  const look = (at: number): void => {
    open ||= pixels[at] === CLEAR;
  };
  for (let at = 0; at < pixels.length; at++) {
    open = false;
    if (pixels[at]) eachSide(sheet, at, look);
    if (open) rim.push(at);
  }
  return rim;
}

/** The dark pixels that rise gradually out of a dark background. */
function darkFade(sheet: Picture, outline: Outline, tones: readonly Colour[]): number[] {
  const [tone] = tones;
  if (tone === undefined || !outline.mayBeInk(tone)) return [];
  const pixels = pixelsOf(sheet);
  const height = (at: number): number => distance(pixels[at] as Colour, tone);
  const fade = new Set(rimOf(sheet).filter((at) => height(at) < 2 * FADE && outline.mayBeInk(pixels[at] as Colour)));
  for (const at of fade) {
    eachSide(sheet, at, (other) => {
      const colour = pixels[other] as Colour;
      const gradual = height(other) >= height(at) && distance(colour, pixels[at] as Colour) < FADE;
      if (colour && gradual && outline.mayBeInk(colour)) fade.add(other);
    });
  }
  return [...fade];
}

/** What a glow leaves in the weapon's crevices and gaps, once the rest of it, in these colours, has been cleared. */
export function trappedGlow(
  sheet: Picture,
  outline: Outline,
  halo: readonly Colour[],
  palette: readonly Colour[],
  zoom: number,
): number[] {
  const pixels = pixelsOf(sheet);
  const open = new Set(rimOf(sheet));
  const veiled = (colour: Colour): boolean => colour >>> 24 < 255;
  // Little of a translucent glow is over half opaque.
  if (halo.length < (halo.every(veiled) ? GLOW / 2 : GLOW) * open.size * zoom) return [];
  const roughly = (colour: Colour): number => colour & 0xe0e0e0e0;
  const glows = new Set(halo.map(roughly));
  const marks = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) {
    const colour = pixels[at] as Colour;
    if (colour && glows.has(roughly(colour)) && !outline.isDark(at) && !palette.includes(colour)) marks[at] = 1;
  }
  const foreign = (at: number): boolean => {
    const colour = pixels[at] as Colour;
    return veiled(colour) || distance(colour, nearest(colour, palette)) > OWN_GAP;
  };
  return [...regionsOf(sheet, marks)].flatMap((patch) => {
    if (patch.some((at) => open.has(at))) return [...patch];
    const rim = patch.some(foreign) && outline.haloRound(patch, Math.ceil(zoom));
    return rim ? [...patch, ...rim] : [];
  });
}

/** Where there is no outline to go by: the half of a soft edge that is more the background than the weapon. */
export function fringeOf(sheet: Picture, tones: readonly Colour[], width: number): number[] {
  if (tones.length === 0 || width < 2) return [];
  const pixels = pixelsOf(sheet);
  const height = (at: number): number => distance(pixels[at] as Colour, nearest(pixels[at] as Colour, tones));
  const fringe = new Set<number>();
  for (const start of rimOf(sheet)) {
    eachSide(sheet, start, (outside) => {
      if (pixels[outside]) return;
      const step = start - outside;
      const slope = [start];
      for (let at = start + step; slope.length <= width && pixels[at] && height(at) > height(at - step); at += step) {
        slope.push(at);
      }
      const top = height(slope.at(-1) as number);
      for (const at of slope) if (height(at) < top / 2) fringe.add(at);
    });
  }
  return [...fringe];
}
