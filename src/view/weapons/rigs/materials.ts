import { Color, SRGBColorSpace } from 'three';
import { WEAPON_COLOURS } from '../../../content/weapons/colours';
import type { WeaponId } from '../../../content/weapons/names';

/** From a cool shadow to a warm highlight. */
export type Ramp = readonly [shadow: string, base: string, light: string, highlight: string];

/** The outline, and the darkest marks. */
export const INK = '#13111e';
/** The step below a ramp's first. */
export const INK_STEP = -1;
export const TOP_STEP = 3;
/** The step of a lamp at rest: its weapon's own colour. */
export const LAMP_STEP = 2;

const RAMPS = {
  gunmetal: ['#29273d', '#3f435e', '#5d6883', '#8d9bb0'],
  slate: ['#3a4670', '#546f94', '#7ba0b8', '#bfdde0'],
  steel: ['#626789', '#9aa5bb', '#ccd6df', '#fffdf2'],
  ivory: ['#988a8c', '#d2c5ab', '#ede5cb', '#fffdf2'],
  brass: ['#7d4529', '#bd8133', '#e6b44e', '#fdeea4'],
  copper: ['#5e2a35', '#a04a35', '#d27a48', '#f7c08a'],
  plum: ['#2c1f45', '#4c3470', '#75559c', '#b394cf'],
  glass: ['#4a7c94', '#86bcc4', '#bfe6e2', '#fffdf2'],
  board: ['#164443', '#22744d', '#47a558', '#9fdb74'],
  leather: ['#3f2532', '#683a35', '#95593f', '#bd8133'],
} as const satisfies Record<string, Ramp>;

/** What a part is made of. A `lamp` glows in its weapon's colour, and is not shaded. */
export type Stuff = keyof typeof RAMPS | 'lamp';

const VIOLET_HUE = 0.72;

/** Dark, dim, lit and white-hot. The dark steps lean towards violet, as the shadows do. */
function lampRamp(accent: string): Ramp {
  const { h, s } = new Color(accent).getHSL({ h: 0, s: 0, l: 0 }, SRGBColorSpace);
  const lean = Math.sign(((VIOLET_HUE - h + 1.5) % 1) - 0.5);
  const step = (shift: number, saturation: number, lightness: number): string =>
    `#${new Color().setHSL(h + lean * shift, s * saturation, lightness, SRGBColorSpace).getHexString()}`;
  return [step(0.07, 0.52, 0.23), step(0.035, 0.68, 0.46), accent, step(-0.03, 1, 0.93)];
}

export function rampsOf(weapon: WeaponId): Record<Stuff, Ramp> {
  return { ...RAMPS, lamp: lampRamp(WEAPON_COLOURS[weapon]) };
}
