import type { VNode } from 'preact';
import { useDesk, useGame } from '../desk';

/** Tells screen readers how a stage ended. It is always there, as a live region that has just appeared isn't read. */
export function Announcer(): VNode {
  const { screen, face } = useDesk();
  const game = useGame((shown) => shown);
  return (
    <p class="unseen" aria-live="assertive">
      {screen.value === 'won' || screen.value === 'lost' ? face.value.outcome(game) : ''}
    </p>
  );
}
