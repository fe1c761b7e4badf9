import type { VNode } from 'preact';
import { DANGER_COLOUR, LAMP_COLOUR } from '../../content/colours';
import { ENEMIES, ENEMY_KINDS } from '../../content/enemies';
import type { PortraitName } from '../../content/portraits';
import { BEACON, PLAYER } from '../../content/rules';
import { EFFECT_TICKS, SUPPLY, SUPPLY_COLOURS, SUPPLY_KINDS, type SupplyKind } from '../../content/supplies';
import { TICKS_PER_SECOND } from '../../content/time';
import { CRATES } from '../../content/weapons/weapons';
import { SheetPanel } from '../parts/panel';
import { Portrait } from '../parts/portrait';
import { t } from '../text/translate';

function Entry({
  of,
  colour,
  name,
  children,
}: {
  of: PortraitName;
  colour: string;
  name: string;
  children: string;
}): VNode {
  return (
    <li style={{ '--colour': colour }}>
      <Portrait of={of} />
      <div>
        <h3>{name}</h3>
        <p>{children}</p>
      </div>
    </li>
  );
}

/** The guide quotes the figures that the rules use. */
function supplyFigures(kind: SupplyKind): Record<string, number> {
  const ticks = (EFFECT_TICKS as Partial<Record<SupplyKind, number>>)[kind] ?? 0;
  return {
    seconds: ticks / TICKS_PER_SECOND,
    shells: PLAYER.rapidShells,
    hits: SUPPLY.repair,
    most: PLAYER.maxHits,
    tiles: SUPPLY.magnetRange,
  };
}

export function Guide(): VNode {
  return (
    <SheetPanel name="guide">
      <h2>{t('guide.supplies')}</h2>
      <p class="small">
        {t('guide.aboutSupplies', { points: SUPPLY.points, seconds: SUPPLY.life / TICKS_PER_SECOND })}
      </p>
      <ul>
        {SUPPLY_KINDS.map((kind) => (
          <Entry key={kind} of={kind} colour={SUPPLY_COLOURS[kind]} name={t(`supply.${kind}.name`)}>
            {t(`supply.${kind}.effect`, supplyFigures(kind))}
          </Entry>
        ))}
      </ul>
      <h2>{t('arsenal.crates')}</h2>
      <p class="small">
        {t('arsenal.aboutCrates', {
          every: CRATES.interval / TICKS_PER_SECOND,
          seconds: CRATES.life / TICKS_PER_SECOND,
        })}
      </p>
      <h2>{t('guide.enemies')}</h2>
      <ul>
        {ENEMY_KINDS.map((kind) => (
          <Entry key={kind} of={kind} colour={DANGER_COLOUR} name={t(`enemy.${kind}.name`)}>
            {t(`enemy.${kind}.about`, ENEMIES[kind])}
          </Entry>
        ))}
      </ul>
      <h2>{t('guide.field')}</h2>
      <ul>
        <Entry of="beacon" colour={LAMP_COLOUR} name={t('hud.beacon')}>
          {t('guide.beacon', { lamps: BEACON.lamps })}
        </Entry>
        <Entry of="drum" colour={LAMP_COLOUR} name={t('guide.drumName')}>
          {t('guide.drum')}
        </Entry>
      </ul>
      <p class="small">{t('guide.terrain')}</p>
    </SheetPanel>
  );
}
