import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { CustomStage } from '../../content/custom-stage';
import { humansOf } from '../../sim/seats';
import { DeskContext, useDesk, useGame } from '../desk';
import { Button, MainButton, pressable, SheetButton } from '../parts/buttons';
import { KeyHints } from '../parts/key-hints';
import { Panel } from '../parts/panel';
import { RestartButton } from '../parts/restart-button';
import { Keepsakes } from '../screens/keepsakes';
import { Tally } from '../screens/tally';
import { keyName } from '../text/key-names';
import { stageCaption } from '../text/names';
import { t } from '../text/translate';
import { useBench } from './bench';
import { Offers } from './gift';
import { Glyph } from './glyph';
import { word } from './text/word';

/** The way from the middle of a fight straight back to the editor. */
export function WayBack(): VNode | null {
  const { workshop } = useBench();
  const { screen, device, touching, settings } = useDesk();
  if (screen.value !== 'play' || workshop.gift.value) return null;
  return (
    <button
      type="button"
      class={touching.value ? 'bench-way-back touch-sized' : 'bench-way-back'}
      aria-label={word('back')}
      title={word('back')}
      {...pressable(() => workshop.back())}
    >
      <Glyph name="edit" />
      {!touching.value && word('back')}
      {device.value === 'keyboard' && <kbd>{keyName(settings.value.keys.build1)}</kbd>}
    </button>
  );
}

export function Paused(): VNode {
  const { resume } = useDesk();
  const { workshop } = useBench();
  const game = useGame((shown) => shown);
  const gift = workshop.gift.value;
  return (
    <Panel name="paused trial" title={t('paused')} subtitle={stageCaption(game)}>
      <MainButton onClick={resume}>{t('action.resume')}</MainButton>
      {!gift && <Button onClick={() => workshop.back()}>{word('back')}</Button>}
      <div class="pairs">
        {gift && <Offers stage={gift} />}
        <SheetButton opens="guide" />
        <SheetButton opens="settings" />
        <RestartButton />
        <Button onClick={() => workshop.leave()}>{t('action.quit')}</Button>
      </div>
      <KeyHints players={humansOf(game.setup)} />
    </Panel>
  );
}

/** The usual ones, but the challenge's link also holds the stage. */
function StageKeepsakes({ stage }: { stage: CustomStage }): VNode | null {
  const desk = useDesk();
  const { workshop } = useBench();
  const [link, setLink] = useState('');
  useLayoutEffect(() => void workshop.linkTo(stage, desk.challengeLink()).then(setLink), [stage, desk, workshop]);
  return link ? (
    <DeskContext.Provider value={{ ...desk, challengeLink: () => link }}>
      <Keepsakes />
    </DeskContext.Provider>
  ) : null;
}

/** A custom stage has no next one, so a win and a loss offer the same. */
export function Result(): VNode {
  const { retry, face } = useDesk();
  const { LastWord } = face.value;
  const { workshop } = useBench();
  const game = useGame((shown) => shown);
  const gift = workshop.gift.value;
  const outcome = game.phase === 'won' ? 'won' : game.beacon.lamps === 0 ? 'beaconOut' : 'noLives';
  return (
    <Panel name={`result trial ${game.phase}`} title={t(`result.${outcome}`)} subtitle={stageCaption(game)}>
      {LastWord && <LastWord />}
      <Tally game={game} />
      <div class="row">
        <MainButton onClick={gift ? retry : () => workshop.back()}>
          {gift ? t('action.retry') : word('edit')}
        </MainButton>
        <Button onClick={gift ? () => workshop.leave() : retry}>{t(gift ? 'action.quit' : 'action.retry')}</Button>
      </div>
      {gift && (
        <div class="row">
          <Offers stage={gift} />
        </div>
      )}
      {game.setup.custom && <StageKeepsakes stage={game.setup.custom} />}
    </Panel>
  );
}
