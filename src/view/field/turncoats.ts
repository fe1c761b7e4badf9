import type { Color } from 'three';
import { DANGER_COLOUR, SEAT_COLOURS } from '../../content/colours';
import { seconds } from '../../content/time';
import { cycle } from '../../sim/lists';
import type { Foe } from '../../sim/weapons/state';
import { SEAT_INKS } from '../seat-inks';

/** Ticks before its end in which a turncoat's own colours come back in waves, and ticks from one wave to the next. */
const WAVERING = { lasts: seconds(1.6), beat: seconds(0.4) };

/** How far an enemy wears the keepers' colours, from 0 to 1. */
export function allegianceOf({ hack }: Foe): number {
  if (!hack?.turned) return 0;
  return hack.turned > WAVERING.lasts ? 1 : 0.5 + 0.5 * Math.cos((2 * Math.PI * hack.turned) / WAVERING.beat);
}

/** Red, or the colour of the player who turned it. */
export function sideColourOf({ hack }: Foe): string {
  return hack?.turned ? cycle(SEAT_COLOURS, hack.seat) : DANGER_COLOUR;
}

/** The colour of the player who turned it, if one has. */
export function turncoatInk({ hack }: Foe): Color | undefined {
  return hack?.turned ? cycle(SEAT_INKS, hack.seat) : undefined;
}
