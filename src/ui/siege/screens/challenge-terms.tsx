import type { VNode } from 'preact';
import type { Setup } from '../../../sim/setup';
import { borrows } from '../../../sim/siege/loan';
import { Button } from '../../parts/buttons';
import { useSiegeDesk } from '../desk';
import { say } from '../text/say';

/** Says on the title that a link has chosen the weapons and cards, and offers the player's own instead. */
export function ChallengeTerms({ challenge }: { challenge: Setup }): VNode {
  const { treasury } = useSiegeDesk();
  return (
    <div class="challenge-terms plate">
      <p class="small">{say(borrows(treasury.progress.value, challenge) ? 'challenge.lent' : 'challenge.outfit')}</p>
      <Button onClick={() => treasury.leaveChallenge()}>{say('challenge.leave')}</Button>
    </div>
  );
}
