import type { VNode } from 'preact';
import { BIOMES } from '../../content/stage';
import { MODES } from '../../sim/setup';
import { useDesk, useGame } from '../desk';
import { MainButton, MuteButton, SheetButton } from '../parts/buttons';
import { Choice } from '../parts/choice';
import { Icon } from '../parts/icon';
import { KeyHints } from '../parts/key-hints';
import { ModelSwitch } from '../parts/model-switch';
import { Preview } from '../parts/preview';
import { stageName } from '../text/names';
import { t } from '../text/translate';
import { SeedField } from './seed-field';

function StageCard(): VNode {
  const { setup, best, sheet } = useDesk();
  const stage = useGame((game) => game.stage);
  const browse = (): void => {
    sheet.value = 'stages';
  };
  return (
    <button type="button" class="stage-card" title={t('stages.title')} onClick={browse}>
      <Preview stage={stage} />
      <span>
        <span class="label">{t('stage', { number: setup.value.stage })}</span>
        <b>{stageName(stage)}</b>
        <span class="small">{t('best', { score: best.value[setup.value.mode] })}</span>
      </span>
      <span class="browse small">
        <Icon name="grid" />
        {t('stages.title')}
      </span>
    </button>
  );
}

export function Title(): VNode {
  const { setup, choose, start, starting, device } = useDesk();
  const { mode, players, biome } = setup.value;
  return (
    <div class="title">
      <header>
        <h1>{t('name')}</h1>
        <p>{t('tagline')}</p>
        {players === 2 && device.value === 'touch' && <p class="partner-needs plate">{t('title.partnerNeeds')}</p>}
      </header>
      <div class="orders">
        <Choice
          label={t('title.mode')}
          options={MODES.filter((option) => option !== 'siege')}
          value={mode === 'siege' ? 'classic' : mode}
          name={(option) => t(`mode.${option}`)}
          onChange={(option) => choose({ mode: option, stage: 1 })}
        />
        <StageCard />
        {mode === 'endless' && (
          <>
            <SeedField />
            <Choice
              label={t('title.biome')}
              options={BIOMES}
              value={biome}
              name={(option) => t(`biome.${option}`)}
              onChange={(option) => choose({ biome: option })}
            />
          </>
        )}
        <Choice
          label={t('title.players')}
          options={[1, 2] as const}
          value={players}
          name={(option) => t(option === 1 ? 'title.solo' : 'title.coop')}
          onChange={(option) => choose({ players: option })}
        />
        <MainButton onClick={start}>{t(starting.value ? 'models.waiting' : 'action.start')}</MainButton>
        <nav class="row">
          <SheetButton opens="guide" />
          <SheetButton opens="settings" />
          <SheetButton opens="credits" />
          <MuteButton />
        </nav>
      </div>
      <ModelSwitch />
      {device.value !== 'touch' && (
        <footer class="plate">
          <KeyHints players={players} />
        </footer>
      )}
    </div>
  );
}
