import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { CARD_IDS, CARDS } from '../../../content/siege/cards';
import { SIEGE_STAGE_IDS } from '../../../content/siege/names';
import { TIERS } from '../../../content/siege/rules';
import { SIEGE_STAGES } from '../../../content/siege/stages';
import { ownsCard, ownsStage, type Progress, recordOf } from '../../../sim/siege/progress';
import type { Siege } from '../../../sim/siege/state';
import { type Sheet, useDesk } from '../../desk';
import { Button, MainButton, SheetButton } from '../../parts/buttons';
import { Panel } from '../../parts/panel';
import { Keepsakes } from '../../screens/keepsakes';
import { figure, t } from '../../text/translate';
import { type Earnings, useSiege, useSiegeDesk } from '../desk';
import { Amount } from '../parts/amount';
import { Medal } from '../parts/medal';
import { captionOf } from '../text/caption';
import { brief } from '../text/figures';
import { say } from '../text/say';
import { nextTier } from '../venue';
import { DamageChart } from './damage-chart';

const titleOf = ({ phase }: Siege): string => t(phase === 'won' ? 'result.won' : 'result.beaconOut');

/** The Endless tier always ends with the beacon out, so it is the medal's waves that tell success from failure. */
const hasSucceeded = ({ tier, cleared }: Siege): boolean => cleared >= TIERS[tier].waves;

/** The medal that a run reached, in words. */
function medalOf(siege: Siege, earnings: Earnings): string | null {
  const medal = say(`medal.${TIERS[siege.tier].medal}`);
  if (!hasSucceeded(siege) || earnings.borrowed) return null;
  return earnings.medal ? say('result.newMedal', { medal }) : medal;
}

export function outcomeOf(siege: Siege, earnings: Earnings): string {
  return [
    titleOf(siege),
    `${say('result.cleared')} ${figure(siege.cleared)}`,
    medalOf(siege, earnings),
    `${say('result.earned')} ${figure(earnings.gold)}`,
  ]
    .filter(Boolean)
    .join('. ');
}

/** What the player's gold could do next. */
function adviceOf(progress: Progress): string | null {
  const stage = SIEGE_STAGE_IDS.find((id) => !ownsStage(progress, id));
  const lacking = stage ? SIEGE_STAGES[stage].price - progress.gold : Infinity;
  if (lacking <= 0) return say('result.canBuy');
  if (stage) return say('result.saving', { gold: lacking, name: say(`stage.${stage}.name`) });
  const affordable = CARD_IDS.some((card) => !ownsCard(progress, card) && CARDS[card].gold <= progress.gold);
  return affordable ? say('result.canBuyCard') : null;
}

/** Scrap in hand at a defeat that is worth a word: it would have bought several towers. */
const HOARD = 200;

function lessonOf(siege: Siege): string | null {
  return !hasSucceeded(siege) && siege.scrap >= HOARD ? say('result.unspent', { scrap: brief(siege.scrap) }) : null;
}

/** Runs whose result has been shown: coming back to it from a sheet needs no wait. */
const seen = new WeakSet<Siege>();

export function Result(): VNode {
  const { quit, sheet } = useDesk();
  const { treasury } = useSiegeDesk();
  const siege = useSiege();
  const [progress, earnings] = [treasury.progress.value, treasury.earnings.value];
  const { waves, medal, endless } = TIERS[siege.tier];
  const [next, won] = [nextTier(progress, siege.stageId), medalOf(siege, earnings)];
  const advice = earnings.borrowed ? say('challenge.lent') : (lessonOf(siege) ?? adviceOf(progress));
  const again = useMemo(() => seen.has(siege), [siege]);
  seen.add(siege);
  const opens = (name: Sheet) => (): void => {
    sheet.value = name;
  };
  return (
    <Panel
      name={`${again ? '' : 'result'} siege-result ${hasSucceeded(siege) ? 'won' : 'lost'}`}
      title={titleOf(siege)}
      subtitle={captionOf(siege)}
    >
      <div class="honours">
        {!earnings.borrowed && (
          <div class="award">
            <Medal name={medal} lit={won !== null} />
            <p class="small">
              {won ?? say('tiers.endless', { waves })}
              {endless && <br />}
              {endless && say('stages.highest', { wave: recordOf(progress, siege.stageId).highestWave })}
            </p>
          </div>
        )}
        <dl class="sums">
          <div>
            <dt class="label">{say('result.cleared')}</dt>
            <dd>{endless ? figure(siege.cleared) : `${siege.cleared}/${waves}`}</dd>
          </div>
          <div>
            <dt class="label">{say('result.earned')}</dt>
            <dd>
              <Amount of="gold" value={earnings.gold} />
            </dd>
          </div>
        </dl>
      </div>
      <DamageChart siege={siege} />
      {advice && <p class="advice small">{advice}</p>}
      <div class="row">
        {siege.phase === 'won' ? (
          <MainButton onClick={() => treasury.play(siege.stageId, next)}>
            {say('result.playTier', { tier: say(`tier.${next}`) })}
          </MainButton>
        ) : (
          <MainButton onClick={() => treasury.retry(siege)}>{t('action.retry')}</MainButton>
        )}
        <SheetButton opens="stages" />
        <Button onClick={opens('armoury')}>{say('armoury.title')}</Button>
        <Button onClick={opens('shop')}>{say('shop.title')}</Button>
        <Button onClick={quit}>{t('action.quit')}</Button>
      </div>
      <Keepsakes terms={say('challenge.terms')} />
    </Panel>
  );
}
