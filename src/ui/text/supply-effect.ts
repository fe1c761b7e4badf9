import { PLAYER } from '../../content/rules';
import { EFFECT_TICKS, SUPPLY, type SupplyKind } from '../../content/supplies';
import { TICKS_PER_SECOND } from '../../content/time';
import { t } from './translate';

/** What a supply does in a campaign, with the figures that the rules use. */
export function supplyEffect(kind: SupplyKind): string {
  const ticks = (EFFECT_TICKS as Partial<Record<SupplyKind, number>>)[kind] ?? 0;
  return t(`supply.${kind}.effect`, {
    seconds: ticks / TICKS_PER_SECOND,
    shells: PLAYER.rapidShells,
    hits: SUPPLY.repair,
    most: PLAYER.maxHits,
    tiles: SUPPLY.magnetRange,
  });
}
