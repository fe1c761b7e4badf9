import { MathUtils } from 'three';
import { FRAME_SIZE } from '../../../src/content/weapons/animations';
import { INK_STEP, type Stuff, TOP_STEP } from '../../../src/view/weapons/rigs/materials';
import { brightness } from '../../../src/view/weapons/rigs/skeleton';
import type { Layer, Raster, Sample } from './raster';
import { TO_LIGHT, TO_VIEWER } from './view';

/** A pixel, as a step on a ramp. */
export interface Dab {
  stuff: Stuff;
  step: number;
}

const [UP, DOWN, LEFT, RIGHT] = [-FRAME_SIZE, FRAME_SIZE, -1, 1];
const SIDES = [UP, DOWN, LEFT, RIGHT];
const INKED: Dab = { stuff: 'gunmetal', step: INK_STEP };

/** The light that a face needs for each step above its shadow. */
const BANDS = [0.2, 0.58, 0.765];
/** Pixels by which a part must stand out to get a line round it, and to cast a shadow. */
const LINE_GAP = 1.9;
const SHADOW_GAP = 0.9;

/** Turns what is at each pixel into pixel art: bands of light, lit edges, shadows, inner lines and the outline. */
export function shade(raster: Raster): Layer<Dab> {
  const solids = trimmed(raster.solids);
  const steps = smoothed(
    solids,
    solids.map((sample, at) => sample && litStep(solids, sample, at)),
  );
  const dabs = solids.map((solid, at): Dab | undefined => {
    if (!solid) return SIDES.some((side) => solids[at + side]) ? INKED : undefined;
    if (lined(solids, solid, at)) return INKED;
    const coat = raster.coats[at];
    const { part, bone } = coat ?? solid;
    const { stuff, tone = 0 } = part;
    if (stuff === 'lamp') {
      const step = Math.round(brightness(part, bone.stance)) + (coat ? 0 : lampRelief(solid));
      return { stuff, step: MathUtils.clamp(step, 0, TOP_STEP) };
    }
    const step = (coat ? Math.min(band(coat), 2) : (steps[at] as number)) + tone;
    return coat && tone < -1 ? INKED : { stuff, step: MathUtils.clamp(step, 0, TOP_STEP) };
  });
  // A pinhole in the ink is filled.
  return dabs.map((dab, at) => dab ?? (SIDES.every((side) => dabs[at + side]) ? INKED : undefined));
}

/** Drops pixels that touch no other. */
function trimmed(solids: Layer<Sample>): Layer<Sample> {
  return solids.map((sample, at) => (sample && SIDES.some((side) => solids[at + side]) ? sample : undefined));
}

function band({ normal }: Sample): number {
  const light = normal.dot(TO_LIGHT);
  return BANDS.filter((least) => light > least).length;
}

function litStep(solids: Layer<Sample>, sample: Sample, at: number): number {
  const { part, normal, depth } = sample;
  const step = part.form === 'flat' ? Math.min(band(sample), 2) : band(sample);
  const shadowed = [UP, UP + LEFT].some((side) => {
    const other = solids[at + side];
    return other && other.part !== part && !other.part.fine && other.depth - depth > SHADOW_GAP;
  });
  if (shadowed) return Math.max(0, step - 1);
  if (part.form !== 'flat' || normal.dot(TO_VIEWER) < 0.6) return step;

  const ends = (side: number): boolean => {
    const other = solids[at + side];
    return !other || (other.part !== part && other.depth < depth + 0.1);
  };
  const above = solids[at + UP];
  if (above?.part === part && above.normal.dot(normal) < 0.8) return TOP_STEP;
  if (ends(UP)) return step + 1;
  return ends(DOWN) || ends(RIGHT) ? Math.max(0, step - 1) : step;
}

/** A lone pixel of one step within a part takes the step of those round it. */
function smoothed(solids: Layer<Sample>, steps: Layer<number>): Layer<number> {
  const ring = [...SIDES, UP + LEFT, UP + RIGHT, DOWN + LEFT, DOWN + RIGHT];
  return steps.map((step, at) => {
    if (step === undefined) return step;
    const kin = ring
      .filter((side) => solids[at + side]?.part === solids[at]?.part)
      .map((side) => steps[at + side] as number);
    if (kin.length < 4 || kin.includes(step)) return step;
    return kin.sort()[kin.length >> 1];
  });
}

/** The line round a part falls on what is behind it. Only a bold one falls on lamps, which it would blot out. */
function lined(solids: Layer<Sample>, { part, depth, normal }: Sample, at: number): boolean {
  return SIDES.some((side) => {
    const other = solids[at + side];
    if (!other || other.part === part || other.part.fine) return false;
    if (other.part.bold && other.depth > depth) return true;
    if (part.stuff === 'lamp') return false;
    // A face that slopes away meets its neighbour at a different depth with no gap between them.
    const sloping = normal.dot(TO_VIEWER) < 0.6 ? 2 : 0;
    return other.depth - depth > LINE_GAP + sloping;
  });
}

/** A round lamp is hottest where it faces the viewer. */
function lampRelief({ part, normal }: Sample): number {
  if (part.form !== 'round' || part.fine) return 0;
  const facing = normal.dot(TO_VIEWER);
  return facing > 0.93 ? 1 : facing < 0.66 ? -1 : 0;
}
