import './armoury.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import muzzles from '../../../../assets/weapons/muzzles.json';
import { WEAPON_COLOURS } from '../../../content/weapons/colours';
import type { WeaponId } from '../../../content/weapons/names';
import { WEAPONS } from '../../../content/weapons/weapons';
import { cycle } from '../../../sim/lists';
import { useDesk } from '../../desk';
import { offerFocus } from '../../embedded';
import { atlasUrl, spriteUrl } from '../../weapons/sheets';
import { aboutWeapon, weaponName } from '../../weapons/text/names';
import { Rack } from '../../weapons/viewer/rack';
import { Viewer } from '../../weapons/viewer/viewer';
import { Counter } from '../counters/counter';
import { useSiegeDesk } from '../desk';
import { Glyph } from '../parts/glyph';
import { say } from '../text/say';
import { Deal } from './deal';
import { Numbers } from './numbers';
import { Peg } from './peg';
import { tell } from './text/tell';
import { useLoadout } from './use-loadout';

/** It opens on the weapon that a link couldn't have, or else on the one that its opener carries. */
export function Armoury(): VNode {
  const lock = useSiegeDesk().treasury.lock.value;
  const locked = lock && 'weapon' in lock ? lock.weapon : null;
  const loadout = useLoadout();
  const { presser } = useDesk();
  const [weapon, show] = useState(locked ?? cycle(loadout, presser()));
  const deal = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => offerFocus(document.querySelector('.rack [aria-pressed="true"]')), []);
  // A second press saves keys and gamepads the walk past the viewer's controls.
  const choose = (chosen: WeaponId): void => {
    if (chosen !== weapon) show(chosen);
    else if (deal.current) cycle([...deal.current.querySelectorAll('button')], presser()).focus();
  };
  return (
    <Counter name="armoury" title={say('armoury.title')}>
      {locked && (
        <p class="locked" role="alert">
          <Glyph name="lock" />
          {tell('locked', { weapon: weaponName(locked), price: WEAPONS[locked].gold })}
        </p>
      )}
      <div class="showroom" style={{ '--colour': WEAPON_COLOURS[weapon] }}>
        <Rack chosen={weapon} onChoose={choose}>
          {(each) => <Peg weapon={each} />}
        </Rack>
        <div class="dossier">
          <div class="caption">
            <h2>{weaponName(weapon)}</h2>
            <p>{aboutWeapon(weapon)}</p>
          </div>
          <Viewer weapon={weapon} atlas={atlasUrl(weapon)} poster={spriteUrl(weapon)} muzzles={muzzles} tucked />
          <Numbers weapon={weapon} />
        </div>
        <Deal weapon={weapon} row={deal} />
      </div>
    </Counter>
  );
}
