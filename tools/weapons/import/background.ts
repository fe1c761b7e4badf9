import { FRAME_SIZE } from '../../../src/content/weapons/animations';
import { distance, inkOf, nearest } from '../pixels/likeness';
import { CLEAR, type Colour, colourOf, hexOf, type Picture, pixelsOf } from '../pixels/picture';
import { fringeOf, haloOf, trappedGlow } from './halos';
import { Outline } from './outline';
import { borderOf, regionsOf } from './regions';

/** A pixel that is less than half opaque is background. */
const HALF_OPAQUE = 128;
/** How far the background's noise strays from its tones. */
const NOISE = 24;
/** A chequerboard has two tones, and a gentle gradient a few. */
const MOST_TONES = 8;
/** A background at least this far from every colour of the weapon can't be mistaken for a part of it. */
const KEY_GAP = 60;
/** The deepest halo, in a frame's pixels. */
const HALO_DEPTH = 11;
/** How near a background may be to the weapon's dark colours: in crisp pixel art, and with soft edges. */
const DARK_GAP = { crisp: 8, soft: 30 };

export interface Clearing {
  /** The tones of a painted background. A transparent one has none. */
  tones: Colour[];
  /** Whether the poses have a dark outline all round. */
  outlined: boolean;
  haloPixels: number;
}

/** Leaves only the weapon in the picture, wholly opaque. */
export function clearBackground(
  sheet: Picture,
  palette: readonly Colour[],
  poses: number,
  keepHalos: boolean,
): Clearing {
  const pixels = pixelsOf(sheet);
  for (let at = 0; at < pixels.length; at++) if ((pixels[at] as number) >>> 24 < HALF_OPAQUE) pixels[at] = CLEAR;
  const tones = tonesOf(sheet);
  const outline = new Outline(sheet, palette, tones);
  requireContrast(
    sheet,
    tones,
    palette.filter((colour) => outline.mayBeInk(colour)),
  );
  // The scale isn't known yet. This is what it is if the cells are frames.
  const zoom = Math.max(1, Math.sqrt(pixels.length / poses) / FRAME_SIZE);
  const depth = Math.ceil(zoom * HALO_DEPTH);
  const pockets = tones.length > 0 ? clearTones(sheet, tones, palette) : [];

  const halo = haloOf(sheet, outline, tones, depth);
  const outside = keepHalos ? [] : (halo ?? fringeOf(sheet, tones, Math.round(zoom)));
  const colours = outside.map((at) => pixels[at] as Colour);
  for (const at of outside) pixels[at] = CLEAR;
  const trapped = halo?.length && !keepHalos ? trappedGlow(sheet, outline, colours, palette, zoom) : [];
  for (const at of trapped) pixels[at] = CLEAR;

  // A pocket of the background's colour is a hole if the outline runs round it, and a highlight if not.
  const keyed = tones.every((tone) => distance(tone, nearest(tone, palette)) > KEY_GAP);
  for (const pocket of pockets) {
    if (
      !keyed &&
      isPaint(
        Array.from(pocket, (at) => pixels[at] as Colour),
        tones,
        palette,
      )
    )
      continue;
    const rim = halo && outline.haloRound(pocket, keyed ? depth : Math.ceil(zoom));
    if (rim || keyed) for (const at of pocket) pixels[at] = CLEAR;
    if (rim && !keepHalos) for (const at of rim) pixels[at] = CLEAR;
  }

  for (let at = 0; at < pixels.length; at++) if (pixels[at]) sheet.data[at * 4 + 3] = 255;
  return { tones, outlined: halo !== undefined, haloPixels: outside.length + trapped.length };
}

/** Whether colours that are each near the background's are, on the whole, nearer to one of the weapon's. */
function isPaint(colours: readonly Colour[], tones: readonly Colour[], palette: readonly Colour[]): boolean {
  const mean = meanOf(colours);
  const background = meanOf(colours.map((colour) => nearest(colour, tones)));
  return distance(mean, nearest(mean, palette)) < distance(mean, background);
}

function meanOf(colours: readonly Colour[]): Colour {
  const mean = (shift: number): number =>
    Math.round(colours.reduce((sum, colour) => sum + ((colour >> shift) & 255), 0) / colours.length);
  return colourOf(mean(0), mean(8), mean(16));
}

/** The colours that fill the sheet's border. */
function tonesOf(sheet: Picture): Colour[] {
  const pixels = pixelsOf(sheet);
  const border = borderOf(sheet).map((at) => pixels[at] as Colour);
  let left = border.filter((colour) => colour !== CLEAR);
  if (left.length < border.length / 2) return [];
  const tones: Colour[] = [];
  while (left.length > border.length / 50 && tones.length < MOST_TONES) {
    const tone = commonest(left);
    tones.push(tone);
    left = left.filter((colour) => distance(colour, tone) > NOISE / 2);
  }
  if (left.length > border.length / 10) {
    throw new Error("its background isn't plain: make it transparent, or one colour that the weapon doesn't have");
  }
  return tones;
}

function requireContrast(sheet: Picture, tones: readonly Colour[], darks: readonly Colour[]): void {
  for (const tone of tones) {
    const lost = distance(tone, inkOf(darks)) < DARK_GAP.crisp;
    if (lost || (distance(tone, nearest(tone, darks)) < DARK_GAP.soft && isSoft(sheet))) {
      throw new Error(
        `its background, ${hexOf(tone)}, is too like the outline: make it transparent, or another colour`,
      );
    }
  }
}

/** Whether it has more colours than pixel art does. */
function isSoft(sheet: Picture): boolean {
  const colours = new Set<Colour>();
  return pixelsOf(sheet).some((colour) => colours.add(colour).size > 256);
}

function commonest(colours: readonly Colour[]): Colour {
  const counts = new Map<Colour, number>();
  for (const colour of colours) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

/** Clears the background that reaches the border, and gives the pockets of its colour that don't. */
function clearTones(sheet: Picture, tones: readonly Colour[], palette: readonly Colour[]): Int32Array[] {
  const pixels = pixelsOf(sheet);
  const ink = inkOf(palette);
  const own = new Set(palette.filter((colour) => !tones.includes(colour)));
  const marks = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) {
    const colour = pixels[at] as Colour;
    if (colour === pixels[at - 1]) marks[at] = marks[at - 1] as number;
    else if (colour === CLEAR) marks[at] = 1;
    else if (!own.has(colour)) {
      const gap = distance(colour, nearest(colour, tones));
      marks[at] = Number(gap <= NOISE && gap < distance(colour, ink));
    }
  }
  const border = new Uint8Array(pixels.length);
  for (const at of borderOf(sheet)) border[at] = 1;
  const pockets: Int32Array[] = [];
  for (const region of regionsOf(sheet, marks)) {
    if (region.some((at) => border[at])) for (const at of region) pixels[at] = CLEAR;
    else pockets.push(region);
  }
  return pockets;
}
