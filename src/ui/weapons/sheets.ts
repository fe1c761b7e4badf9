import type { WeaponId } from '../../content/weapons/names';

const URLS = import.meta.glob<string>('../../../assets/weapons/*/{atlas,sprite}.png', {
  eager: true,
  query: '?url&no-inline',
  import: 'default',
});

/** Every frame of a weapon: cells of `FRAME_SIZE`, with a row for each of its clips. */
export function atlasUrl(weapon: WeaponId): string {
  return URLS[`../../../assets/weapons/${weapon}/atlas.png`] as string;
}

/** Its reference sprite, of `SPRITE_SIZE`. */
export function spriteUrl(weapon: WeaponId): string {
  return URLS[`../../../assets/weapons/${weapon}/sprite.png`] as string;
}
