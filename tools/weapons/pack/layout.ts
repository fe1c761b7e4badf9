import type { StateName } from '../../../src/content/weapons/animations';
import type { WeaponId } from '../../../src/content/weapons/names';

/** Marks the records that an export wrote. */
export const GENERATOR = 'beaconhold weapons:export';

export const ZOOM = 4;

/** Every path here is from the pack's folder. */
export const PACK = {
  viewer: 'weapon_animation_preview.html',
  manifest: 'weapons/weapons_manifest.json',
  sources: 'weapons/weapon_animation_sources.json',
  inventory: 'previews/weapon_animation_inventory.json',
  validation: 'previews/weapon_animation_validation.json',
  integrity: 'previews/weapon_animation_reference_integrity.json',
} as const;

export const boardPath = (board: string): string => `previews/weapon_animation_board_${board}_3x.gif`;

export function weaponPaths(weapon: WeaponId) {
  const folder = `weapons/${weapon}/animations`;
  return {
    sprite: `weapons/${weapon}/final/sprite.png`,
    reference: `${folder}/_references/approved_128x128.png`,
    largeReference: `${folder}/_references/approved_128x128_4x.png`,
    reel: `${folder}/all_animations_4x.gif`,
    atlas: `${folder}/atlas.png`,
    aseprite: `${folder}/atlas.json`,
    source: (states: readonly StateName[], ending: string) => `${folder}/_sources/${states.join('_')}_source.${ending}`,
  };
}

export function statePaths(weapon: WeaponId, state: StateName) {
  const folder = `weapons/${weapon}/animations/${state}`;
  return {
    folder,
    frame: (frame: number) => `${folder}/frames/frame_${String(frame).padStart(2, '0')}.png`,
    sheet: `${folder}/spritesheet.png`,
    largeSheet: `${folder}/spritesheet_4x.png`,
    gif: `${folder}/preview_4x.gif`,
    metadata: `${folder}/metadata.json`,
  };
}
