import type { Finish } from './kit';

export const paint = (colour: string): Finish => ({ colour, metal: 0.25, rough: 0.48, wear: 0.85 });
export const lit = (colour: string, glow: number = 2.5): Finish => ({ colour, rough: 0.3, glow });

export const IRON: Finish = { colour: '#3d4046', metal: 0.7, rough: 0.5, wear: 1 };
export const BARE: Finish = { colour: '#a9adb2', metal: 0.85, rough: 0.35 };
export const BRASS: Finish = { colour: '#e0a947', metal: 0.8, rough: 0.33 };
export const COPPER: Finish = { colour: '#c8703f', metal: 0.75, rough: 0.38 };
export const RUBBER: Finish = { colour: '#232224' };
export const SOOT: Finish = { colour: '#101012' };
export const WOOD: Finish = { colour: '#7c5a38' };
export const STONE: Finish = { colour: '#9b9484', wear: 0.5 };
export const IVORY: Finish = paint('#efe6cf');
