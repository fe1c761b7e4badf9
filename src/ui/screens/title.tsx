import type { VNode } from 'preact';
import { humansOf } from '../../sim/seats';
import { MODES, type Mode } from '../../sim/setup';
import { useDesk, useGame } from '../desk';
import { MainButton, MuteButton, SheetButton } from '../parts/buttons';
import { Choice } from '../parts/choice';
import { Icon } from '../parts/icon';
import { KeyHints } from '../parts/key-hints';
import { ModelSwitch } from '../parts/model-switch';
import { t } from '../text/translate';
import { Continue } from './continue';
import { CrewChoice } from './crew-choice';

export function Title(): VNode {
  const { setup, choose, start, starting, resuming, fetching, face, device, plugged, settings, showLogbook } =
    useDesk();
  const { mode } = setup.value;
  const players = humansOf(setup.value);
  const { Venue } = face.value;
  // Endless's own switch fetches the Arsenal, and would lose the focus if it left meanwhile.
  const stays = useGame((game) => game.setup.mode === 'endless') && mode === 'endless';
  const chooseMode = (chosen: Mode): void =>
    choose({
      mode: chosen,
      stage: 1,
      tier: undefined,
      weapons: undefined,
      arsenal: chosen === 'endless' && settings.value.arsenal,
    });
  return (
    <div class="title">
      <header>
        <h1>{t('name')}</h1>
        <p>{t(mode === 'siege' ? 'siegeTagline' : 'tagline')}</p>
        {players === 2 && device.value === 'touch' && !plugged.value[1] && (
          <p class="partner-needs plate">{t('title.partnerNeeds')}</p>
        )}
        {mode === 'siege' && setup.value.partner && <p class="partner-needs plate">{t('title.partnerFights')}</p>}
      </header>
      <div class="orders">
        <Choice
          label={t('title.mode')}
          options={MODES}
          value={mode}
          name={(option) => t(`mode.${option}`)}
          onChange={chooseMode}
        />
        {fetching.value && !stays ? <p class="fetching plate">{t('models.waiting')}</p> : <Venue />}
        <CrewChoice choose={choose} />
        <div class="row launch">
          <MainButton onClick={start} data-pad="pause">
            {t(starting.value && !resuming.value ? 'models.waiting' : 'action.start')}
          </MainButton>
          <Continue />
          <button type="button" class="to-logbook" onClick={showLogbook}>
            <Icon name="book" />
            {t('logbook.title')}
          </button>
        </div>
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
