import { distance, inkOf, nearest } from '../pixels/likeness';
import { type Colour, type Picture, pixelsOf } from '../pixels/picture';
import { eachSide } from './regions';

/** How far from the palette's darkest colour an artist's outline may be, and how opaque it is at least. */
const [INK_GAP, INK_ALPHA] = [100, 200];
/** The share of an edge that is dark where there is an outline. */
const CLOSED = 0.9;
/** The same, for an outline that a blur has opened at its corners. */
const WORN = 0.7;
/** The least share of light pixels that an outline encloses. With fewer, it is only the weapon's dark parts. */
const ENCLOSED = 0.25;

/** Tells halos from the weapon. A halo, be it a glow, a shadow or a fringe, is what lies outside the dark outline. */
export class Outline {
  private readonly pixels: Uint32Array;
  private readonly ink: Colour;
  private readonly own: Set<Colour>;
  /** The number of the last search that reached each pixel. */
  private readonly seen: Uint32Array;
  private search = 0;

  constructor(
    private readonly sheet: Picture,
    palette: readonly Colour[],
    private readonly tones: readonly Colour[],
  ) {
    this.pixels = pixelsOf(sheet);
    this.ink = inkOf(palette);
    this.own = new Set(palette.filter((colour) => !tones.includes(colour)));
    this.seen = new Uint32Array(this.pixels.length);
  }

  /** The pixels between the clear ones and the outline, if there is an outline within `depth`. */
  haloOutside(depth: number): number[] | undefined {
    const { pixels } = this;
    const edge: number[] = [];
    let [drawn, light] = [0, 0];
    const touch = (at: number): void => {
      if (!pixels[at]) edge.push(at);
    };
    for (let at = 0; at < pixels.length; at++) {
      if (!pixels[at]) continue;
      drawn++;
      if (!this.isDark(at)) light++;
      eachSide(this.sheet, at, touch);
    }
    const halo = this.haloRound(edge, depth);
    return halo && light - halo.length >= ENCLOSED * (drawn - halo.length) ? halo : undefined;
  }

  /** The same, from one patch of background. It peels a layer at a time until what it meets is the outline. */
  haloRound(patch: Iterable<number>, depth: number): number[] | undefined {
    const { pixels, seen } = this;
    const search = ++this.search;
    let walls = 0;
    const beyond = (layer: Iterable<number>): number[] => {
      const next: number[] = [];
      const reach = (at: number): void => {
        if (seen[at] === search || !pixels[at]) return;
        seen[at] = search;
        if (this.isDark(at)) walls++;
        else next.push(at);
      };
      for (const at of layer) eachSide(this.sheet, at, reach);
      return next;
    };
    for (const at of patch) seen[at] = search;

    // A pixel in exactly one of the sprite's colours is the artist's, wherever it is.
    let kept = 0;
    const loose = (found: number[]): number[] => {
      const rest = found.filter((at) => !this.own.has(pixels[at] as Colour));
      kept += found.length - rest.length;
      return rest;
    };

    const layers: number[][] = [];
    for (let layer = loose(beyond(patch)); layers.length <= depth; ) {
      const dark = walls / (walls + kept + layer.length);
      const next = loose(beyond(layer));
      // What is left of a halo dwindles, while the way in through a gap in the outline widens.
      const dwindles = next.length < 0.7 * layer.length;
      const worn = layers.length > 0 && layer.length < 0.5 * (layers[0]?.length ?? 0);
      if (!dwindles && dark >= (worn ? WORN : CLOSED)) return layers.flat();
      if (layer.length === 0) break;
      layers.push(layer);
      layer = next;
    }
    return undefined;
  }

  mayBeInk(colour: Colour): boolean {
    return distance(colour, this.ink) <= INK_GAP;
  }

  isDark(at: number): boolean {
    const colour = this.pixels[at] as Colour;
    const gap = distance(colour, this.ink);
    if (gap > INK_GAP || colour >>> 24 < INK_ALPHA) return false;
    return this.tones.length === 0 || gap < distance(colour, nearest(colour, this.tones));
  }
}
