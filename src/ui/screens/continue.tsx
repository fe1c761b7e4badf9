import type { VNode } from 'preact';
import { lastLeg, lastSetup } from '../../sim/replay/recording';
import { useDesk } from '../desk';
import { t } from '../text/translate';

/** Takes up the run that was played last, if it is unfinished. */
export function Continue(): VNode | null {
  const { unfinished, takeUp, resuming } = useDesk();
  if (!unfinished.value) return null;
  const { key, run } = unfinished.value;
  const { mode, stage, custom } = lastSetup(run.recording);
  const { wave } = lastLeg(run.recording).end;
  const reached = wave === undefined ? t('stage', { number: stage }) : t('replay.wave', { wave: Math.max(1, wave) });
  return (
    <button type="button" class="continue" onClick={() => takeUp(key)}>
      <b>{t(resuming.value ? 'models.waiting' : 'replay.continue')}</b>{' '}
      <span class="small">
        {custom?.name ?? (
          <>
            {t(`mode.${mode}`)} · <span class="reached">{reached}</span>
          </>
        )}
      </span>
    </button>
  );
}
