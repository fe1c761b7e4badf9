import type { VNode } from 'preact';
import { humansOf } from '../../sim/seats';
import { useDesk, useGame } from '../desk';
import { Button, MainButton, SheetButton } from '../parts/buttons';
import { KeyHints } from '../parts/key-hints';
import { Panel } from '../parts/panel';
import { RestartButton } from '../parts/restart-button';
import { stageCaption } from '../text/names';
import { t } from '../text/translate';
import { useDailyMark } from '../text/use-daily';

export function Paused(): VNode {
  const { resume, quit } = useDesk();
  const game = useGame((shown) => shown);
  const caption = useDailyMark(game.setup, stageCaption(game));
  return (
    <Panel name="paused" title={t('paused')} subtitle={caption}>
      {game.setup.mode === 'endless' && <p class="small quoted">{t('result.seed', { seed: game.setup.seed })}</p>}
      <MainButton onClick={resume}>{t('action.resume')}</MainButton>
      <div class="pairs">
        <SheetButton opens="guide" />
        <SheetButton opens="settings" />
        <RestartButton />
        <Button onClick={quit}>{t('action.quit')}</Button>
      </div>
      <KeyHints players={humansOf(game.setup)} />
    </Panel>
  );
}
