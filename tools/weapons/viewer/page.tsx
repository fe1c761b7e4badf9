import './page.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ANIMATIONS, FRAME_GRIP, SPRITE_SIZE } from '../../../src/content/weapons/animations';
import { WEAPON_COLOURS } from '../../../src/content/weapons/colours';
import { FIRST_WEAPON, type WeaponId } from '../../../src/content/weapons/names';
import { t } from '../../../src/ui/text/translate';
import { aboutWeapon, weaponName } from '../../../src/ui/weapons/text/names';
import { Cell } from '../../../src/ui/weapons/viewer/cell';
import type { Box } from '../../../src/ui/weapons/viewer/framing';
import { Rack } from '../../../src/ui/weapons/viewer/rack';
import { say } from '../../../src/ui/weapons/viewer/text/say';
import { type Muzzles, Viewer } from '../../../src/ui/weapons/viewer/viewer';

export interface Exhibits {
  /** URLs. */
  atlases: Record<WeaponId, string>;
  muzzles: Muzzles;
}

/** Where the reference sprite lies in a frame. */
function spriteBox(weapon: WeaponId): Box {
  const [x, y] = ANIMATIONS[weapon].grip;
  return { x: FRAME_GRIP[0] - x, y: FRAME_GRIP[1] - y, width: SPRITE_SIZE, height: SPRITE_SIZE };
}

export function Page({ atlases, muzzles }: Exhibits): VNode {
  const [weapon, choose] = useState(FIRST_WEAPON);
  return (
    <div class="exhibition">
      <header>
        <p class="label">{t('name')}</p>
        <h1>{say('title')}</h1>
      </header>
      <Rack chosen={weapon} onChoose={choose}>
        {(each) => (
          <>
            <Cell atlas={atlases[each]} row={0} frame={0} crop={spriteBox(each)} />
            <span>{weaponName(each)}</span>
          </>
        )}
      </Rack>
      <div class="caption">
        <h2 style={{ color: WEAPON_COLOURS[weapon] }}>{weaponName(weapon)}</h2>
        <p class="small">{aboutWeapon(weapon)}</p>
      </div>
      <Viewer weapon={weapon} atlas={atlases[weapon]} muzzles={muzzles} tucked={false} />
    </div>
  );
}
