import { ANIMATIONS } from '../../../src/content/weapons/animations';
import type { WeaponId } from '../../../src/content/weapons/names';
import { cutAgain } from '../import/cut';
import { renderSprite, renderState } from '../render';
import { readImported, type StateArt, type WeaponArt } from './store';

/** From its rig, but for the states that were imported into `folder`. */
export async function drawWeapon(weapon: WeaponId, folder: string): Promise<WeaponArt> {
  const sprite = renderSprite(weapon);
  const states: StateArt[] = [];
  for (const clip of ANIMATIONS[weapon].clips) {
    const imported = readImported(weapon, clip.name, folder);
    states.push(
      imported ? await cutAgain(weapon, clip.name, imported, sprite) : { clip, ...renderState(weapon, clip.name) },
    );
  }
  return { weapon, sprite, states };
}
