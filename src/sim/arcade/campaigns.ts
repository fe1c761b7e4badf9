import type { Stage } from '../../content/stage';
import { CLASSIC_STAGES } from '../../content/stages';
import { cycle } from '../lists';
import { byStreet, type Toll, throughBrick } from '../routes';
import type { Mode, Setup } from '../setup';
import { generateStage } from '../stages/generate';

/** All that differs between the campaigns. */
interface Campaign {
  stage(setup: Setup): Stage;
  /** What a player may have to cross to reach a supply. */
  supplyToll: Toll;
  /** The stage whose win shows the ending. */
  finale: number | null;
}

/** After the last stage the layouts come round again, each with the last wave. */
function classicStage({ stage }: Setup): Stage {
  const layout = cycle<Stage>(CLASSIC_STAGES, stage - 1);
  return stage > CLASSIC_STAGES.length ? { ...layout, wave: cycle<Stage>(CLASSIC_STAGES, -1).wave } : layout;
}

const CAMPAIGNS: Partial<Record<Mode, Campaign>> = {
  classic: { stage: classicStage, supplyToll: throughBrick, finale: CLASSIC_STAGES.length },
  endless: { stage: generateStage, supplyToll: byStreet, finale: null },
};

export function campaignOf({ mode, custom }: Setup): Campaign {
  if (custom && mode === 'classic')
    return { stage: () => ({ id: 'custom', ...custom }), supplyToll: throughBrick, finale: null };
  const campaign = CAMPAIGNS[mode];
  if (!campaign) throw new RangeError(`${mode} is no campaign`);
  return campaign;
}

export function stageFor(setup: Setup): Stage {
  return campaignOf(setup).stage(setup);
}
