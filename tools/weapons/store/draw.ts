import { ANIMATIONS } from '../../../src/content/weapons/animations';
import type { WeaponId } from '../../../src/content/weapons/names';
import { renderSprite, renderState } from '../render';
import type { WeaponArt } from './store';

export async function drawWeapon(weapon: WeaponId, _folder: string): Promise<WeaponArt> {
  const states = ANIMATIONS[weapon].clips.map((clip) => ({ clip, ...renderState(weapon, clip.name) }));
  return { weapon, sprite: renderSprite(weapon), states };
}
