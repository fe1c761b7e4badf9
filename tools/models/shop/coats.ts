import { twist } from './marks';
import type { Coat } from './plan';

export const paint = (colour: string): Coat => ({ colour, metal: 0.1, rough: 0.45, chips: 1 });
export const lit = (colour: string, glow: number = 1): Coat => ({ colour, rough: 0.3, glow });

export const IRON: Coat = { colour: '#4a4d54', metal: 0.6, rough: 0.48, chips: 0.7 };
export const STEEL: Coat = { colour: '#b4b9c0', metal: 0.8, rough: 0.32 };
export const BRASS: Coat = { colour: '#eab552', metal: 0.75, rough: 0.32 };
export const COPPER: Coat = { colour: '#d67c48', metal: 0.7, rough: 0.36 };
export const RUBBER: Coat = { colour: '#2b2a2d' };
export const SOOT: Coat = { colour: '#121214' };
export const GLASS: Coat = { colour: '#17485a', metal: 0.5, rough: 0.1 };
export const WOOD: Coat = { colour: '#a87a48', rough: 0.7 };
export const ROPE: Coat = { colour: '#d2b57c', marks: [twist] };
export const IVORY = paint('#f1e8d2');
export const HAZARD = paint('#f0b128');
export const RED = paint('#c02a1f');
/** The red slit that every Snuffer has in place of a crew. */
export const EYE = lit('#ff0c04', 0.5);
