import type { WeaponId } from '../../../content/weapons/names';
import { useDesk } from '../../desk';
import { useSiegeDesk } from '../desk';

/** The weapon that each player would take into the next run. */
export function useLoadout(): WeaponId[] {
  return useSiegeDesk().treasury.loadout.value.slice(0, useDesk().setup.value.players);
}
