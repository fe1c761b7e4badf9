import { WEAPON_COLOURS } from '../../../content/weapons/colours';
import { WEAPONS } from '../../../content/weapons/weapons';
import { humansOf, isPartner } from '../../../sim/seats';
import type { Game, Seat } from '../../../sim/state';
import { useDesk, useGame } from '../../desk';
import { keyName } from '../../text/key-names';
import { type Reading, readingOf } from './reading';

/** A seat's weapon, or null while it has none. The component renders again only when the reading changes. */
export function useReading(seat: Seat): Reading | null {
  const read = ({ arsenal }: Game): Reading | null => {
    const mount = arsenal?.mounts[seat];
    return mount ? readingOf(mount) : null;
  };
  useGame((game) => JSON.stringify(read(game)));
  return read(useGame((game) => game));
}

/** The key or the gamepad's button that works a seat's weapon, or null if a thumb or the bot does. */
export function useWeaponKey(seat: Seat): string | null {
  const { settings, device, touching, plugged } = useDesk();
  const { keys } = settings.value;
  const setup = useGame((game) => game.setup);
  if (isPartner(setup, seat) || (seat === 0 && touching.value)) return null;
  const onPad = humansOf(setup) > 1 ? plugged.value[seat] : device.value === 'gamepad';
  return onPad ? 'B' : keyName(keys[seat === 0 ? 'weapon1' : 'weapon2']);
}

/** What a gauge's styles draw, as a bar or as a ring. */
export function gaugeStyle({ weapon, fill }: Reading): Record<string, string | number> {
  return { '--colour': WEAPON_COLOURS[weapon], '--fill': fill, '--cells': WEAPONS[weapon].magazine || 1 };
}
