import type { VNode } from 'preact';
import { DANGER_COLOUR } from '../../../content/colours';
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
  const boss = news.type === 'bossArrived';
  return (
    <div class={boss ? 'bulletin boss' : 'bulletin'}>
      {boss ? <Likeness of={news.kind} /> : <Medal name={news.medal} lit />}
      <div>
        <p class="label">{say(boss ? 'hud.boss' : 'hud.medal')}</p>
        <p class="headline">{say(boss ? `raider.${news.kind}.name` : `medal.${news.medal}`)}</p>
        {boss && <p class="about">{aboutBoss(news.kind)}</p>}
      </div>
    </div>
  );
}

/** The oldest boss, for as long as it is on the field. */
function BossGauge(): VNode | null {
  const bossOf = ({ raiders }: Siege): Raider | undefined => raiders.find(({ kind }) => isBoss(kind));
  const fillOf = (boss?: Raider): number => (boss ? Math.ceil((100 * boss.health) / boss.fullHealth) / 100 : 0);
  const boss = bossOf(useSiege((now) => [bossOf(now)?.id, fillOf(bossOf(now))]));
  if (!boss) return null;
  const name = raiderName(boss.kind);
  return (
    <p class="boss-gauge" aria-live="off">
      {name}
      <Meter label={name} fill={fillOf(boss)} colour={DANGER_COLOUR} />
    </p>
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
      {!bulletin && <BossGauge />}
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
