import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { SEAT_COLOURS } from '../../../content/colours';
import { seconds } from '../../../content/time';
import { WEAPON_COLOURS } from '../../../content/weapons/colours';
import { useDesk, useGame } from '../../desk';
import type { Haul } from '../../hud/fittings';
import { seatName } from '../../text/names';
import { t } from '../../text/translate';
import { atlasUrl } from '../sheets';
import { aboutWeapon, weaponName } from '../text/names';
import { useWeaponKey } from './use-weapon';

/** Ticks. */
const HAUL_SHOWN = seconds(4);

function Card({ haul: { game, seat, weapon }, teaching }: { haul: Haul; teaching: boolean }): VNode {
  const key = useWeaponKey(seat);
  return (
    <div class="plate" style={{ '--colour': WEAPON_COLOURS[weapon] }}>
      <h3>
        {game.players.length > 1 && <b style={{ color: SEAT_COLOURS[seat] }}>{seatName(game.setup, seat)} </b>}
        {weaponName(weapon)}
      </h3>
      <p>{aboutWeapon(weapon)}</p>
      {teaching && (
        <p class="how" data-lesson={key ? undefined : 'weapon'}>
          {key ? t('arsenal.press', { key }) : t('arsenal.tap')}
        </p>
      )}
    </div>
  );
}

/** Names what a crate held. Until the player has fired a weapon for the first time, it stays while that one is carried, and says how. */
export function HaulNotice({ haul }: { haul: ReadonlySignal<Haul | null> }): VNode {
  const here = useGame((game) => (haul.value?.game === game ? haul.value : null));
  const carried = useGame(
    (game) => !!haul.value && game.arsenal?.mounts[haul.value.seat]?.weapon === haul.value.weapon,
  );
  const teaching = !useDesk().settings.value.arsenalTaught && carried;
  const fresh = useGame((game) => game.tick < (haul.value?.tick ?? 0) + HAUL_SHOWN);

  // A crate's pictures are fetched as it lands, so that they are here when it is taken.
  const waiting = useGame((game) => game.arsenal?.crates.at(-1)?.weapon);
  useEffect(() => {
    if (waiting) new Image().src = atlasUrl(waiting);
  }, [waiting]);

  return (
    <div class="haul" aria-live="polite">
      {here && (fresh || teaching) && <Card key={here.tick} haul={here} teaching={teaching} />}
    </div>
  );
}
