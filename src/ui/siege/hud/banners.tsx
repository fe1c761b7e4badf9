import type { VNode } from 'preact';
import { DANGER_COLOUR } from '../../../content/colours';
import { TIERS } from '../../../content/siege/rules';
import { humansOf } from '../../../sim/seats';
import { hooksOf } from '../../../sim/siege/hooks';
import { isBoss } from '../../../sim/siege/raiders';
import type { Raider, Siege } from '../../../sim/siege/state';
import { useDesk } from '../../desk';
import { t } from '../../text/translate';
import { type Bulletin, useSiege, useSiegeDesk } from '../desk';
import { Glyph } from '../parts/glyph';
import { Likeness } from '../parts/likeness';
import { Medal } from '../parts/medal';
import { Meter } from '../parts/meter';
import { aboutBoss } from '../text/quoted';
import { raiderName } from '../text/raider-name';
import { say } from '../text/say';
import { Breaches, HazardLegend } from './legends';

function Headline({ news }: { news: Bulletin }): VNode {
  const { borrowed } = useSiegeDesk().treasury.earnings.value;
  const { tier } = useSiege();
  if (news.type === 'bossArrived')
    return (
      <div class="bulletin boss">
        <Likeness of={news.kind} />
        <div>
          <p class="label">{say('hud.boss')}</p>
          <p class="headline">{say(`raider.${news.kind}.name`)}</p>
          <p class="about">{aboutBoss(news.kind)}</p>
        </div>
      </div>
    );
  // A run that borrows earns no medal.
  return (
    <div class="bulletin">
      <Medal name={news.medal} lit={!borrowed} />
      <div>
        <p class="label">{say(borrowed ? 'result.cleared' : 'hud.medal')}</p>
        <p class="headline">{borrowed ? TIERS[tier].waves : say(`medal.${news.medal}`)}</p>
      </div>
    </div>
  );
}

/** There is room for no more. The oldest bosses have them, and the rest are counted. */
const GAUGES = 2;

const bossesOf = ({ raiders }: Siege): Raider[] => raiders.filter(({ kind }) => isBoss(kind));
const fillOf = ({ health, fullHealth }: Raider): number => Math.ceil((100 * health) / fullHealth) / 100;

function BossGauges({ fewest }: { fewest: number }): VNode | null {
  const bosses = bossesOf(useSiege((now) => bossesOf(now).flatMap((boss) => [boss.id, fillOf(boss)])));
  if (bosses.length < fewest) return null;
  return (
    <div class="boss-gauge" aria-live="off">
      {bosses.slice(0, GAUGES).map((boss) => (
        <p key={boss.id}>
          {raiderName(boss.kind)}
          <Meter label={raiderName(boss.kind)} fill={fillOf(boss)} colour={DANGER_COLOUR} />
        </p>
      ))}
      {bosses.length > GAUGES && <b>+{bosses.length - GAUGES}</b>}
    </div>
  );
}

const isOpening = ({ wave, towers }: Siege): boolean => wave === 0 && towers.length === 0;

/** Passing messages over the field. They take no clicks. */
export function Banners(): VNode {
  const { post } = useSiegeDesk();
  const screen = useDesk().screen.value;
  const siege = useSiege((now) => [isOpening(now)]);
  const [denial, bulletin] = [post.denial.value, post.bulletin.value];
  return (
    <div class="banners" role="status">
      {screen === 'paused' && <p class="pill halted">{say('hud.paused')}</p>}
      {screen === 'play' && bulletin && <Headline news={bulletin} />}
      {/* A boss's banner stands in for its own gauge, but not for another's. */}
      {(!bulletin || bulletin.type === 'bossArrived') && <BossGauges fewest={bulletin ? 2 : 1} />}
      {/* Two would hide the gates. */}
      {isOpening(siege) && (hooksOf(siege).countdown ? <HazardLegend /> : <Breaches />)}
      {denial && (
        <p key={denial.count} class="pill denial" data-reason={denial.reason}>
          <Glyph name={denial.reason === 'noPicks' ? 'cards' : 'warning'} />
          {denial.seat !== undefined && humansOf(siege.setup) > 1 && `${t('hud.seat', { number: denial.seat + 1 })} · `}
          {say(`refusal.${denial.reason}`)}
        </p>
      )}
    </div>
  );
}
