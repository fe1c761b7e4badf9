import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type SiegeStageId, TIER_NAMES, type TierName } from '../../../content/siege/names';
import { MEDALS, TIERS } from '../../../content/siege/rules';
import { cycle } from '../../../sim/lists';
import { hasMedal, mayPlay } from '../../../sim/siege/progress';
import { useDesk } from '../../desk';
import { MainButton } from '../../parts/buttons';
import { CloseButton, Panel } from '../../parts/panel';
import { t } from '../../text/translate';
import { useSiegeDesk } from '../desk';
import { Glyph } from '../parts/glyph';
import { Medal } from '../parts/medal';
import { say } from '../text/say';
import { nextTier } from '../venue';
import { quote } from './text/quote';

export function Tiers({ stage }: { stage: SiegeStageId }): VNode {
  const { starting } = useDesk();
  const { treasury } = useSiegeDesk();
  const progress = treasury.progress.value;
  const [chosen, setChosen] = useState(nextTier(progress, stage));
  const close = (): void => {
    treasury.dialog.value = null;
  };

  const cell = (tier: TierName, index: number): VNode => {
    const { waves, medal, prize, endless } = TIERS[tier];
    const [open, won] = [mayPlay(progress, stage, tier), hasMedal(progress, stage, tier)];
    const needs = quote('tiers.needs', { medal: say(`medal.${cycle(MEDALS, index - 1)}`) });
    return (
      <button
        key={tier}
        type="button"
        data-medal={medal}
        aria-pressed={tier === chosen}
        aria-disabled={!open}
        onClick={() => (open ? setChosen(tier) : treasury.deny())}
      >
        <Medal name={medal} lit={won} />
        <b>{say(`tier.${tier}`)}</b>
        <span>{endless ? say('tiers.endless', { waves }) : quote('tiers.waves', { waves })}</span>
        <span class="terms">
          {!open && <Glyph name="lock" />}
          {open ? quote(won ? 'tiers.won' : 'tiers.prize', { prize }) : needs}
        </span>
      </button>
    );
  };

  return (
    <Panel
      name="tiers"
      title={quote('tiers.title')}
      subtitle={say(`stage.${stage}.name`)}
      corner={<CloseButton onClick={close} focused={false} />}
    >
      <div class="pairs">{TIER_NAMES.map(cell)}</div>
      <p class="small">{quote('tiers.anew')}</p>
      <MainButton onClick={() => treasury.play(stage, chosen)}>
        {t(starting.value ? 'models.waiting' : 'action.start')}
      </MainButton>
    </Panel>
  );
}
