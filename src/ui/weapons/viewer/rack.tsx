import './rack.css';
import type { ComponentChildren, VNode } from 'preact';
import { WEAPON_COLOURS } from '../../../content/weapons/colours';
import { WEAPON_IDS, type WeaponId } from '../../../content/weapons/names';
import { weaponName } from '../text/names';

interface RackProps {
  chosen: WeaponId;
  onChoose(weapon: WeaponId): void;
  /** What a weapon's button shows. */
  children(weapon: WeaponId): ComponentChildren;
}

/** A button for each of the twelve. */
export function Rack({ chosen, onChoose, children }: RackProps): VNode {
  return (
    <div class="rack">
      {WEAPON_IDS.map((weapon) => (
        <button
          key={weapon}
          type="button"
          title={weaponName(weapon)}
          aria-pressed={weapon === chosen}
          style={{ '--colour': WEAPON_COLOURS[weapon] }}
          onClick={() => onChoose(weapon)}
        >
          {children(weapon)}
        </button>
      ))}
    </div>
  );
}
