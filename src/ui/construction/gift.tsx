import type { VNode } from 'preact';
import type { CustomStage } from '../../content/custom-stage';
import { isSameStage } from '../../sim/stages/notation';
import { useAnchor, useDesk } from '../desk';
import { Button, MainButton } from '../parts/buttons';
import { CrewChoice } from '../screens/crew-choice';
import { t } from '../text/translate';
import { useBench } from './bench';
import { word } from './text/word';

/** What can be done with a stage that came in a link, besides playing it. */
export function Offers({ stage }: { stage: CustomStage }): VNode {
  const { workshop, library, saved } = useBench();
  const kept = saved.value.some((other) => isSameStage(other, { ...stage, name: other.name }));
  return (
    <>
      <Button onClick={() => workshop.open(stage)}>{word('edit')}</Button>
      <Button onClick={() => library.keep(stage)}>{word(kept ? 'gift.kept' : 'gift.keep')}</Button>
    </>
  );
}

/** The screen that a stage's link opens on. */
export function Gift({ stage, covered }: { stage: CustomStage; covered: boolean }): VNode {
  const { workshop } = useBench();
  const { starting } = useDesk();
  return (
    <div class="bench gift" inert={covered}>
      <div class="bench-clearing" ref={useAnchor('clear')} />
      <section class="plate" aria-label={word('gift.title')}>
        <p class="label">
          <b>{t('name')}</b> {word('gift.title')}
        </p>
        <h1 dir="auto">{stage.name}</h1>
        <p class="small">{t('hud.task')}</p>
        <CrewChoice choose={(crew) => workshop.choose(crew)} />
        <MainButton key={covered} onClick={() => workshop.play(stage)}>
          {starting.value ? t('models.waiting') : word('play')}
        </MainButton>
        <div class="row">
          <Offers stage={stage} />
          <Button onClick={() => workshop.leave()}>{t('action.quit')}</Button>
        </div>
      </section>
    </div>
  );
}
