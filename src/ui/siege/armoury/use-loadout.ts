import type { WeaponId } from '../../../content/weapons/names';
import { loadoutOf } from '../../../sim/siege/progress';
import { useDesk } from '../../desk';
import { useSiegeDesk } from '../desk';

/** The weapon that each player would take into the next run. */
export function useLoadout(): WeaponId[] {
  const { weapons, players } = useDesk().setup.value;
  return loadoutOf(useSiegeDesk().treasury.progress.value, weapons).slice(0, players);
}
