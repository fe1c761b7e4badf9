import type { VNode } from 'preact';
import { SIEGE_STAGE_IDS, type SiegeStageId, TIER_NAMES } from '../../../content/siege/names';
import { MEDALS } from '../../../content/siege/rules';
import { SIEGE_STAGES } from '../../../content/siege/stages';
import { cycle } from '../../../sim/lists';
import { ownsStage, recordOf } from '../../../sim/siege/progress';
import { t } from '../../text/translate';
import { type StageLock, useSiegeDesk } from '../desk';
import { Amount } from '../parts/amount';
import { Glyph } from '../parts/glyph';
import { Medals } from '../parts/medal';
import { StageChart } from '../parts/stage-chart';
import { say } from '../text/say';
import { Counter } from './counter';
import { quote } from './text/quote';

function whyLocked({ stage, tier, owned }: StageLock): string {
  const name = say(`stage.${stage}.name`);
  if (!owned) return quote('stages.lockedStage', { stage: name, price: SIEGE_STAGES[stage].price });
  const medal = say(`medal.${cycle(MEDALS, TIER_NAMES.indexOf(tier) - 1)}`);
  return quote('stages.lockedTier', { stage: name, tier: say(`tier.${tier}`), medal });
}

function Row({ stage }: { stage: SiegeStageId }): VNode {
  const { progress, dialog } = useSiegeDesk().treasury;
  const owned = ownsStage(progress.value, stage);
  const { medals, highestWave } = recordOf(progress.value, stage);
  const [name, action] = [say(`stage.${stage}.name`), quote(owned ? 'play' : 'buy')];
  const open = (): void => {
    dialog.value = owned ? { tiers: stage } : { buy: { stage } };
  };
  return (
    <li data-owned={owned}>
      <StageChart stage={stage} />
      <div class="place">
        <h3>{name}</h3>
        <p class="small">{quote(`stage.${stage}`)}</p>
      </div>
      <Medals won={medals} />
      <p class="highest small">{say('stages.highest', { wave: highestWave })}</p>
      <button type="button" aria-label={say('named', { action, name })} onClick={open}>
        {action}
        {!owned && <Amount of="gold" value={SIEGE_STAGES[stage].price} />}
      </button>
    </li>
  );
}

export function Stages(): VNode {
  const lock = useSiegeDesk().treasury.lock.value;
  return (
    <Counter name="siege-stages" title={t('stages.title')}>
      {lock && 'stage' in lock && (
        <p class="locked" role="alert">
          <Glyph name="lock" />
          {whyLocked(lock)}
        </p>
      )}
      <ol class="scroll">
        {SIEGE_STAGE_IDS.map((stage) => (
          <Row key={stage} stage={stage} />
        ))}
      </ol>
    </Counter>
  );
}
