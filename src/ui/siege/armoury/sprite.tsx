import type { VNode } from 'preact';
import { SPRITE_SIZE } from '../../../content/weapons/animations';
import type { WeaponId } from '../../../content/weapons/names';
import { spriteUrl } from '../../weapons/sheets';

/** A weapon at rest. Its name is always given beside it. */
export function Sprite({ weapon }: { weapon: WeaponId }): VNode {
  return <img class="arm" src={spriteUrl(weapon)} alt="" width={SPRITE_SIZE} height={SPRITE_SIZE} draggable={false} />;
}
