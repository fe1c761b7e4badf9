import type { VNode } from 'preact';
import { lengthOf } from '../../sim/replay/recording';
import { useDesk } from '../desk';
import { clockOf } from '../text/clock';
import { t } from '../text/translate';

/** How far a run of several stages has come. One that began under earlier rules has no record of its start. */
export function Journey(): VNode | null {
  const run = useDesk().recording();
  if (!run || run.from || run.legs.length < 2) return null;
  const stages = run.legs.filter(({ end }) => end.phase === 'won').length;
  return <b class="journey">{t('result.journey', { stages, time: clockOf(lengthOf(run)) })} </b>;
}
