import { Color } from 'three';
import { DANGER_COLOUR } from '../../../content/colours';
import { TOWER_KINDS, type TowerKind } from '../../../content/siege/names';
import { TOWER_COLOURS } from '../../../content/siege/towers';

export const WHITE = new Color('#ffffff');
export const SHADE = new Color('#0a0c14');
export const DANGER = new Color(DANGER_COLOUR);
export const GOLD = new Color('#ffc93c');
export const ICE = new Color('#8fe2ff');
export const VENOM = new Color('#7be02a');
export const MEND = new Color('#5dffa0');
export const SHIELD = new Color('#ffe9a8');
export const STEAM = new Color('#d8d2c6');
export const TOWER_INKS = Object.fromEntries(
  TOWER_KINDS.map((kind) => [kind, new Color(TOWER_COLOURS[kind])]),
) as Record<TowerKind, Color>;
