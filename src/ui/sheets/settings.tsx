import type { VNode } from 'preact';
import { LANGUAGES, QUALITY_NAMES } from '../../content/choices';
import { useDesk } from '../desk';
import { MuteButton } from '../parts/buttons';
import { Choice } from '../parts/choice';
import { SheetPanel } from '../parts/panel';
import { OWN_NAMES } from '../text/language';
import { language, t } from '../text/translate';

export function Settings(): VNode {
  const { settings, change } = useDesk();
  const { volume, quality } = settings.value;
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
