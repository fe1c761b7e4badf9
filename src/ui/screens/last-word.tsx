import type { VNode } from 'preact';
import { isBotAlone } from '../../sim/seats';
import { useGame } from '../desk';
import { FindWords, isFresh } from '../hud/find';
import type { Tidings } from '../hud/tidings';
import { t } from '../text/translate';

/** What the end of a stage left the HUD no time to say. */
export function LastWord({ find, ownGoal }: Tidings): VNode | null {
  const game = useGame((shown) => shown);
  if (game.beacon.lamps === 0) return ownGoal.value === game ? <p class="cause">{t('result.ownGoal')}</p> : null;
  if (game.phase !== 'won') return null;
  if (isBotAlone(game) && !game.setup.custom) return <p class="cause">{t('result.stillOut')}</p>;
  const fresh = isFresh(find.value, game) ? find.value : null;
  return fresh?.kind === 'earned' || fresh?.kind === 'back' ? (
    <p class="cause">
      <FindWords find={fresh} />
    </p>
  ) : null;
}
