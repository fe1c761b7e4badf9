import type { VNode } from 'preact';
import { DANGER_COLOUR, LAMP_COLOUR, SEAT_COLOURS } from '../../../content/colours';
import { COMMANDER, TIERS } from '../../../content/siege/rules';
import { cycle } from '../../../sim/lists';
import { fullHealth } from '../../../sim/siege/beacon';
import { experienceNeeded, tankDef } from '../../../sim/siege/commander';
import type { Seat } from '../../../sim/state';
import { pressable } from '../../parts/buttons';
import { keeperOf, Portrait } from '../../parts/portrait';
import { seatName } from '../../text/names';
import { t } from '../../text/translate';
import { useSiege, useSiegeDesk } from '../desk';
import { Amount } from '../parts/amount';
import { Glyph } from '../parts/glyph';
import { Keycap } from '../parts/keycap';
import { Meter } from '../parts/meter';
import { captionOf } from '../text/caption';
import { brief, wholeSeconds } from '../text/figures';
import { say } from '../text/say';

const EXPERIENCE_COLOUR = '#b9d77a';

function Beacon(): VNode {
  const siege = useSiege((now) => [now.health, now.refits, now.beacon.alarm > 0]);
  const [full, alarm] = [fullHealth(siege), siege.beacon.alarm > 0];
  return (
    <div class="reading health" data-alarm={alarm}>
      <p class="label">{t('hud.beacon')}</p>
      <p class="figure">
        <Glyph name={alarm ? 'warning' : 'beacon'} label={t(alarm ? 'hud.alarm' : 'hud.beacon')} />
        <b>{siege.health}</b>
        <small>/{full}</small>
      </p>
      <Meter label={t('hud.beacon')} fill={siege.health / full} colour={alarm ? DANGER_COLOUR : LAMP_COLOUR} />
    </div>
  );
}

function Scrap(): VNode {
  const { scrap } = useSiege((now) => [now.scrap]);
  return (
    <div class="reading funds">
      <p class="label">{say('scrap')}</p>
      <b class="figure">
        <Amount of="scrap" value={scrap} />
      </b>
    </div>
  );
}

function Wave(): VNode {
  const { wave, tier } = useSiege((now) => [now.wave]);
  const { waves, endless } = TIERS[tier];
  return (
    <div class="reading count">
      <p class="label">{say('hud.wave')}</p>
      <p class="figure">
        <b>{wave}</b>
        {!(endless && wave > waves) && <small>/{waves}</small>}
      </p>
    </div>
  );
}

function Tank({ seat }: { seat: Seat }): VNode {
  const siege = useSiege(({ crews, players, commander, refits }) => [
    crews[seat]?.armour,
    wholeSeconds(players[seat]?.returnIn ?? 0),
    players[seat]?.status,
    commander.level,
    refits,
  ]);
  const [{ status, returnIn }, { armour }] = [cycle(siege.players, seat), cycle(siege.crews, seat)];
  const away = status !== 'active';
  return (
    <div class="gauge-row" data-away={away}>
      <Portrait of={keeperOf(seat)} />
      <span class="label">{siege.players.length > 1 ? seatName(siege.setup, seat) : say('hud.armour')}</span>
      <b>
        {away
          ? say('hud.returning', { seconds: wholeSeconds(returnIn) })
          : brief(Math.ceil(armour * tankDef(siege).armour))}
      </b>
      <Meter label={say('hud.armour')} fill={away ? 0 : armour} colour={cycle(SEAT_COLOURS, seat)} />
    </div>
  );
}

function Commander(): VNode {
  const { level, experience } = useSiege(({ commander }) => [commander.level, commander.experience]).commander;
  const fill = level === COMMANDER.topLevel ? 1 : experience / experienceNeeded(level);
  return (
    <div class="gauge-row commander">
      <span class="label">{say('commander')}</span>
      <b>{say('level', { level })}</b>
      <Meter label={say('hud.experience')} fill={fill} colour={EXPERIENCE_COLOUR} />
    </div>
  );
}

function Badge(): VNode {
  const { post } = useSiegeDesk();
  const { picks } = useSiege(({ commander }) => [commander.picks]).commander;
  const label = say('offer.picks', { picks });
  return (
    <button
      type="button"
      class="square badge"
      aria-label={label}
      title={label}
      data-waiting={picks > 0}
      {...pressable(() => post.showOffer())}
    >
      <Glyph name="cards" />
      {picks > 0 && <b>{picks}</b>}
      <Keycap of="cards" />
    </button>
  );
}

export function Standing(): VNode {
  const siege = useSiege();
  return (
    <div class="readings plate">
      <p class="caption">{captionOf(siege)}</p>
      <Beacon />
      <Scrap />
      <Wave />
      <div class="crew">
        {siege.players.map(({ seat }) => (
          <Tank key={seat} seat={seat} />
        ))}
        <Commander />
      </div>
      <Badge />
    </div>
  );
}
