import type { VNode } from 'preact';
import { LANGUAGES, MODEL_MODES, QUALITY_NAMES } from '../../content/choices';
import { useDesk } from '../desk';
import { MuteButton } from '../parts/buttons';
import { Choice } from '../parts/choice';
import { SheetPanel } from '../parts/panel';
import { OWN_NAMES } from '../text/language';
import { modelModeName } from '../text/names';
import { language, t } from '../text/translate';

export function Settings(): VNode {
  const { settings, change, manifest } = useDesk();
  const { volume, quality, models } = settings.value;
  return (
    <SheetPanel name="settings">
      <h2>{t('settings.volume')}</h2>
      <div class="row">
        <input
          type="range"
          aria-label={t('settings.volume')}
          min={0}
          max={1}
          step={0.05}
          value={volume}
          onInput={(event) => change({ volume: event.currentTarget.valueAsNumber, muted: false })}
        />
        <MuteButton />
      </div>
      <h2>{t('settings.quality')}</h2>
      <Choice
        label={t('settings.quality')}
        options={[null, ...QUALITY_NAMES]}
        value={quality}
        name={(option) => t(`quality.${option ?? 'auto'}`)}
        onChange={(option) => change({ quality: option })}
      />
      <h2>{t('models.title')}</h2>
      <Choice
        label={t('models.title')}
        options={MODEL_MODES}
        value={models}
        name={(option) => modelModeName(option, manifest)}
        onChange={(option) => change({ models: option })}
      />
      <h2>{t('settings.language')}</h2>
      <Choice
        label={t('settings.language')}
        options={LANGUAGES}
        value={language.value}
        name={(option) => OWN_NAMES[option]}
        onChange={(option) => change({ language: option })}
      />
    </SheetPanel>
  );
}
