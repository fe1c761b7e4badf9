import { SIEGE_SUPPLIES } from '../../../../content/siege/rules';
import { EFFECT_TICKS, SUPPLY, type SupplyKind } from '../../../../content/supplies';
import { percent } from '../../text/figures';
import { secondsOf } from '../../text/quoted';
import { quote } from './quote';

/** It quotes the figures that the rules use. */
export function aboutSupply(kind: SupplyKind): string {
  const { cog, lifebuoy, flare, ammo, magnet, battery } = SIEGE_SUPPLIES;
  return quote(`supply.${kind}`, {
    seconds: secondsOf((EFFECT_TICKS as Partial<Record<SupplyKind, number>>)[kind] ?? 0),
    cog,
    lifebuoy,
    flare: percent(flare),
    ammo,
    magnet,
    reach: SUPPLY.magnetRange,
    tiles: battery.radius,
    rate: battery.rate,
  });
}
