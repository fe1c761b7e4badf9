import type { VNode } from 'preact';
import { recordOf } from '../../../sim/siege/progress';
import { useDesk } from '../../desk';
import { StageCard } from '../../parts/stage-card';
import { ArmouryDoor } from '../armoury/door';
import { useSiegeDesk } from '../desk';
import { Amount } from '../parts/amount';
import { Glyph } from '../parts/glyph';
import { Medals } from '../parts/medal';
import { say } from '../text/say';
import { venueOf } from '../venue';
import { ChallengeTerms } from './challenge-terms';

/** Siege's part of the title. */
export function Venue(): VNode {
  const { setup, best, sheet } = useDesk();
  const { treasury } = useSiegeDesk();
  const [progress, challenge] = [treasury.progress.value, treasury.challenge.value];
  const { stage, tier } = venueOf(setup.value, progress);
  const shop = (): void => {
    sheet.value = 'shop';
  };
  return (
    <>
      <StageCard label={say(`tier.${tier}`)} name={say(`stage.${stage}.name`)}>
        <Medals won={recordOf(progress, stage).medals} />{' '}
        {best.value > 0 && <span class="record">{say('stages.highest', { wave: best.value })}</span>}
      </StageCard>
      {challenge ? (
        <ChallengeTerms challenge={challenge} />
      ) : (
        <div class="row doors">
          <ArmouryDoor />
          <button type="button" class="shop-door" aria-label={say('shop.title')} onClick={shop}>
            <Glyph name="cards" />
            {say('shop.title')}
            <Amount of="gold" value={progress.gold} />
          </button>
        </div>
      )}
    </>
  );
}
