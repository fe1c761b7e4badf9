import type { VNode } from 'preact';
import { useDesk, useGame } from '../desk';
import { figure, t } from '../text/translate';

/** Tells screen readers how a stage ended. It is always there, as a live region that has just appeared isn't read. */
export function Announcer(): VNode {
  const screen = useDesk().screen.value;
  const text = useGame(({ phase, beacon, score }) => {
    if (phase !== 'won' && phase !== 'lost') return '';
    const outcome = phase === 'won' ? 'won' : beacon.lamps === 0 ? 'beaconOut' : 'noLives';
    return `${t(`result.${outcome}`)}. ${t('hud.score')} ${figure(score)}`;
  });
  return (
    <p class="unseen" aria-live="assertive">
      {screen === 'won' || screen === 'lost' ? text : ''}
    </p>
  );
}
