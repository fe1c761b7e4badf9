import type { VNode } from 'preact';
import { humansOf, isBotAlone } from '../../sim/seats';
import { useGame } from '../desk';
import { KeyHints } from '../parts/key-hints';
import { stageLabel, stageName } from '../text/names';
import { t } from '../text/translate';
import { useDailyMark } from '../text/use-daily';
import type { Tidings } from './tidings';

/** Names the stage, the task and the keys while the opening tune plays. */
export function Opening(): VNode | null {
  const { setup, stage } = useGame((game) => game);
  const label = useDailyMark(setup, stageLabel(setup));
  const away = useGame(({ players: [tank], stage: { starts } }) => tank?.y !== starts[0]?.y);
  const tankless = useGame(isBotAlone);
  if (!useGame((game) => game.phase === 'opening')) return null;
  return (
    <>
      <div class="opening" role="status" data-away={away}>
        <p class="label">{label}</p>
        <h1>{stageName(stage)}</h1>
        <p>{t('hud.task')}</p>
      </div>
      {!tankless && (
        <div class="opening-keys plate">
          <KeyHints players={humansOf(setup)} />
        </div>
      )}
    </>
  );
}

export function Alarm({ ownGoal }: Pick<Tidings, 'ownGoal'>): VNode | null {
  const own = useGame((game) => game === ownGoal.value);
  const attacked = useGame((game) => game.beacon.alarm > 0);
  return attacked ? (
    <p class="alarm" role="status">
      {t(own ? 'hud.ownGoal' : 'hud.alarm')}
    </p>
  ) : null;
}
