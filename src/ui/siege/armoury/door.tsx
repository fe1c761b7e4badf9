import type { VNode } from 'preact';
import { useDesk } from '../../desk';
import { weaponName } from '../../weapons/text/names';
import { say } from '../text/say';
import { Sprite } from './sprite';
import { useLoadout } from './use-loadout';

/** The title's way in, which shows what is carried. */
export function ArmouryDoor(): VNode {
  const { sheet } = useDesk();
  const loadout = useLoadout();
  const label = say('armoury.door', { weapons: loadout.map(weaponName).join(' / ') });
  const open = (): void => {
    sheet.value = 'armoury';
  };
  return (
    <button type="button" class="armoury-door" aria-label={label} title={label} onClick={open}>
      {loadout.map((weapon, seat) => (
        <Sprite key={seat} weapon={weapon} />
      ))}
      <span>{say('armoury.title')}</span>
    </button>
  );
}
