import type { VNode } from 'preact';
import { useDesk } from '../../desk';
import { type Bulletin, useSiegeDesk } from '../desk';
import { Glyph } from '../parts/glyph';
import { Likeness } from '../parts/likeness';
import { Medal } from '../parts/medal';
import { aboutBoss } from '../text/quoted';
import { say } from '../text/say';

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

/** Passing messages over the field. They take no clicks. */
export function Banners(): VNode {
  const { post } = useSiegeDesk();
  const screen = useDesk().screen.value;
  const [denial, bulletin] = [post.denial.value, post.bulletin.value];
  return (
    <div class="banners" role="status">
      {screen === 'paused' && <p class="pill">{say('hud.paused')}</p>}
      {screen === 'play' && bulletin && <Headline news={bulletin} />}
      {denial && (
        <p key={denial.count} class="pill denial">
          <Glyph name="warning" />
          {say(`refusal.${denial.reason}`)}
        </p>
      )}
    </div>
  );
}
