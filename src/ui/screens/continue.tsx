import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { lastLeg, lastSetup, type Recording } from '../../sim/replay/recording';
import type { Setup } from '../../sim/setup';
import { useDesk } from '../desk';
import { offerFocus } from '../embedded';
import { t } from '../text/translate';
import { useRunName } from '../text/use-daily';

/** Whether a run has won its way to the stage that the title shows. Start would play that without its score and lives. */
function leadsTo(recording: Recording, shown: Setup): boolean {
  const { mode, seed, stage, players, partner } = lastSetup(recording);
  const sameRun = mode === shown.mode && (mode === 'classic' || seed === shown.seed);
  const sameCrew = players === shown.players && !partner === !shown.partner;
  return sameRun && sameCrew && lastLeg(recording).end.phase === 'won' && stage + 1 === shown.stage;
}

function reachedBy(recording: Recording): string {
  const { wave, phase } = lastLeg(recording).end;
  if (wave !== undefined) return t('replay.wave', { wave: Math.max(1, wave) });
  return t(phase === 'won' ? 'replay.won' : 'stage', { number: lastSetup(recording).stage });
}

function Whereabouts({ recording }: { recording: Recording }): VNode {
  const setup = lastSetup(recording);
  const name = useRunName(setup);
  return (
    <span class="small">
      {setup.custom?.name ?? (
        <>
          {name} · <span class="reached">{reachedBy(recording)}</span>
        </>
      )}
    </span>
  );
}

/** Takes up the run that was played last, if it is unfinished. */
export function Continue(): VNode | null {
  const { unfinished, takeUp, resuming, setup } = useDesk();
  const button = useRef<HTMLButtonElement>(null);
  const entry = unfinished.value;
  const leads = !!entry && leadsTo(entry.run.recording, setup.value);
  // Only as it appears: later, the focus is on whatever the player is choosing with.
  useLayoutEffect(() => {
    if (leads) offerFocus(button.current);
  }, [!entry]);
  if (!entry) return null;
  return (
    <button
      type="button"
      class="continue"
      ref={button}
      data-leads={leads}
      data-pad={leads && 'pause'}
      onClick={() => takeUp(entry.key)}
    >
      <b>{t(resuming.value ? 'models.waiting' : 'replay.continue')}</b> <Whereabouts recording={entry.run.recording} />
    </button>
  );
}
