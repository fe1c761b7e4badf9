import type { VNode } from 'preact';
import { isBotAlone } from '../../sim/seats';
import { useDesk, useGame } from '../desk';
import { Button, MainButton } from '../parts/buttons';
import { Panel } from '../parts/panel';
import { stageCaption } from '../text/names';
import { t } from '../text/translate';
import { useDailyMark } from '../text/use-daily';
import { Journey } from './journey';
import { Keepsakes } from './keepsakes';
import { Tally } from './tally';

export function Won(): VNode {
  const { next, retry, quit, face } = useDesk();
  const { LastWord } = face.value;
  const game = useGame((shown) => shown);
  const caption = useDailyMark(game.setup, stageCaption(game));
  return (
    <Panel name="result won" title={t('result.won')} subtitle={caption}>
      {LastWord && <LastWord />}
      <Tally game={game} />
      <div class="row">
        <MainButton onClick={next}>{t('action.next')}</MainButton>
        {isBotAlone(game) && <Button onClick={retry}>{t('action.retry')}</Button>}
        <Button onClick={quit}>{t('action.quit')}</Button>
      </div>
      <Keepsakes />
    </Panel>
  );
}

export function Lost(): VNode {
  const { retry, quit, face } = useDesk();
  const { LastWord } = face.value;
  const game = useGame((shown) => shown);
  const caption = useDailyMark(game.setup, stageCaption(game));
  const cause = t(game.beacon.lamps === 0 ? 'result.beaconOut' : 'result.noLives');
  return (
    <Panel name="result lost" title={cause} subtitle={caption}>
      {LastWord && <LastWord />}
      <Tally game={game} />
      {game.setup.stage > 1 && (
        <p class="small">
          <Journey />
          {t('result.retry', { number: game.setup.stage })}
        </p>
      )}
      <div class="row">
        <MainButton onClick={retry}>{t('action.retry')}</MainButton>
        <Button onClick={quit}>{t('action.quit')}</Button>
      </div>
      <Keepsakes />
    </Panel>
  );
}
