import type { VNode } from 'preact';
import { DANGER_COLOUR, LAMP_COLOUR } from '../../content/colours';
import { ENEMIES, ENEMY_KINDS } from '../../content/enemies';
import type { PortraitName } from '../../content/portraits';
import { BEACON } from '../../content/rules';
import { SUPPLY, SUPPLY_COLOURS, SUPPLY_KINDS } from '../../content/supplies';
import { TICKS_PER_SECOND } from '../../content/time';
import { CRATES } from '../../content/weapons/weapons';
import { SheetPanel } from '../parts/panel';
import { Portrait } from '../parts/portrait';
import { supplyEffect } from '../text/supply-effect';
import { t } from '../text/translate';
import { read } from './text/read';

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

export function Guide(): VNode {
  return (
    <SheetPanel name="guide">
      <h2>{t('guide.supplies')}</h2>
      <p class="small">
        {read('guide.aboutSupplies', { points: SUPPLY.points, seconds: SUPPLY.life / TICKS_PER_SECOND })}
      </p>
      <ul>
        {SUPPLY_KINDS.map((kind) => (
          <Entry key={kind} of={kind} colour={SUPPLY_COLOURS[kind]} name={t(`supply.${kind}.name`)}>
            {supplyEffect(kind)}
          </Entry>
        ))}
      </ul>
      <h2>{read('guide.crates')}</h2>
      <p class="small">
        {read('guide.aboutCrates', {
          every: CRATES.interval / TICKS_PER_SECOND,
          seconds: CRATES.life / TICKS_PER_SECOND,
        })}
      </p>
      <h2>{t('guide.enemies')}</h2>
      <ul>
        {ENEMY_KINDS.map((kind) => (
          <Entry key={kind} of={kind} colour={DANGER_COLOUR} name={t(`enemy.${kind}`)}>
            {read(`enemy.${kind}`, ENEMIES[kind])}
          </Entry>
        ))}
      </ul>
      <h2>{read('guide.field')}</h2>
      <ul>
        <Entry of="beacon" colour={LAMP_COLOUR} name={t('hud.beacon')}>
          {read('guide.beacon', { lamps: BEACON.lamps })}
        </Entry>
        <Entry of="drum" colour={LAMP_COLOUR} name={read('guide.drumName')}>
          {read('guide.drum')}
        </Entry>
      </ul>
      <p class="small">{read('guide.terrain')}</p>
    </SheetPanel>
  );
}
