import type { VNode } from 'preact';
import { useDesk, useGame } from '../desk';
import { Button, MainButton } from '../parts/buttons';
import { Panel } from '../parts/panel';
import { Portrait } from '../parts/portrait';
import { figure, t } from '../text/translate';
import { Journey } from './journey';
import { Keepsakes } from './keepsakes';

export function Ending(): VNode {
  const { next, quit } = useDesk();
  const score = useGame((game) => game.score);
  return (
    <Panel name="ending" title={t('ending.title')}>
      <div class="parade">
        <Portrait of="keeper-2" />
        <Portrait of="beacon" />
        <Portrait of="keeper-1" />
      </div>
      <p>{t('ending.story')}</p>
      <p class="total">
        <span class="label">{t('hud.score')}</span>
        <b class="score">{figure(score)}</b>
      </p>
      <p class="small">
        <Journey />
        {t('ending.more')}
      </p>
      <div class="row">
        <MainButton onClick={next}>{t('ending.goOn')}</MainButton>
        <Button onClick={quit}>{t('action.quit')}</Button>
      </div>
      <Keepsakes />
    </Panel>
  );
}
