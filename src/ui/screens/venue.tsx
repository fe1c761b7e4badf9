import type { VNode } from 'preact';
import { BIOMES } from '../../content/stage';
import { useDesk, useGame } from '../desk';
import { Choice } from '../parts/choice';
import { StageCard } from '../parts/stage-card';
import { stageName } from '../text/names';
import { t } from '../text/translate';
import { useDailyMark } from '../text/use-daily';
import { ArsenalSwitch } from './arsenal-switch';
import { ConstructionDoor } from './construction-door';
import { SeedField } from './seed-field';

/** The campaigns' part of the title. */
export function Venue(): VNode {
  const { setup, best, choose, fetching } = useDesk();
  const { mode, stage, biome } = setup.value;
  const label = useDailyMark(setup.value, t('stage', { number: stage }));
  const name = stageName(useGame((game) => game.stage));
  return (
    <>
      <StageCard label={label} name={fetching.value ? t('models.waiting') : name}>
        {t('best', { score: best.value })}
      </StageCard>
      {mode === 'classic' && <ConstructionDoor />}
      {mode === 'endless' && (
        <>
          <SeedField />
          <Choice
            label={t('title.biome')}
            captioned
            options={BIOMES}
            value={biome}
            name={(option) => t(`biome.${option}`)}
            onChange={(option) => choose({ biome: option })}
          />
          <ArsenalSwitch />
        </>
      )}
    </>
  );
}
