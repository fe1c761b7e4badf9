import type { VNode } from 'preact';
import { useGame } from '../desk';
import { FindWords, isFresh } from '../hud/find';
import type { Tidings } from '../hud/tidings';
import { t } from '../text/translate';

/** What the end of a stage left the HUD no time to say. */
export function LastWord({ find, ownGoal }: Tidings): VNode | null {
  const game = useGame((shown) => shown);
  if (game.beacon.lamps === 0) return ownGoal.value === game ? <p class="cause">{t('result.ownGoal')}</p> : null;
  return game.phase === 'won' && isFresh(find.value, game) && find.value.kind === 'earned' ? (
    <p class="cause">
      <FindWords kind="earned" />
    </p>
  ) : null;
}
