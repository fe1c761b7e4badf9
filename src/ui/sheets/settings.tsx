import type { VNode } from 'preact';
import { LANGUAGES, MODEL_MODES, QUALITY_NAMES } from '../../content/choices';
import { useDesk } from '../desk';
import { FullscreenButton, MuteButton } from '../parts/buttons';
import { Choice, type ChoiceProps } from '../parts/choice';
import { SheetPanel } from '../parts/panel';
import { ProfileFiles } from '../profile/profile-files';
import { OWN_NAMES } from '../text/language';
import { modelModeName } from '../text/names';
import { language, t } from '../text/translate';
import { KeyTable } from './key-table';
import { PadTable } from './pad-table';

function Setting<Value>(props: ChoiceProps<Value>): VNode {
  return (
    <>
      <h2>{props.label}</h2>
      <Choice {...props} />
    </>
  );
}

const ON_OFF = { options: [true, false], name: (on: boolean): string => t(on ? 'settings.on' : 'settings.off') };

export function Settings(): VNode {
  const { settings, change, manifest, plugged, quality: inUse, antialiasWaits, offlineCopy } = useDesk();
  const { volume, quality, models, shake, rumble, padSeat } = settings.value;
  return (
    <SheetPanel name="settings">
      <div>
        {offlineCopy.value === 'outdated' && <p class="update-message">{t('settings.outdated')}</p>}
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
        <Setting
          label={t('settings.language')}
          options={LANGUAGES}
          value={settings.value.language ?? language.value}
          name={(option) => OWN_NAMES[option]}
          onChange={(option) => change({ language: option })}
        />
        <h2>
          {t('settings.quality')}
          {!quality && ` · ${t(`quality.${inUse.value}`)}`}
        </h2>
        <div class="row">
          <Choice
            label={t('settings.quality')}
            options={[null, ...QUALITY_NAMES]}
            value={quality}
            name={(option) => t(`quality.${option ?? 'auto'}`)}
            onChange={(option) => change({ quality: option })}
          />
          <FullscreenButton />
        </div>
        {antialiasWaits.value && <p class="small">{t('settings.reopen')}</p>}
        <Setting
          label={t('models.title')}
          options={MODEL_MODES}
          value={models}
          name={(option) => modelModeName(option, manifest)}
          onChange={(option) => change({ models: option })}
        />
        <Setting label={t('settings.shake')} {...ON_OFF} value={shake} onChange={(on) => change({ shake: on })} />
        {plugged.value.includes(true) && (
          <>
            <PadTable />
            <Setting
              label={t('settings.rumble')}
              {...ON_OFF}
              value={rumble}
              onChange={(on) => change({ rumble: on })}
            />
            <Setting
              label={t('settings.padSeat')}
              options={[0, 1] as const}
              value={padSeat}
              name={(seat) => t('player', { number: seat + 1 })}
              onChange={(seat) => change({ padSeat: seat })}
            />
          </>
        )}
        <ProfileFiles />
        {offlineCopy.value === 'kept' && <p class="small">{t('settings.kept')}</p>}
      </div>
      <div>
        <h2>{t('settings.keys')}</h2>
        <KeyTable key={language.value} />
      </div>
    </SheetPanel>
  );
}
