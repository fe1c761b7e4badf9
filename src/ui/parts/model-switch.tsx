import type { VNode } from 'preact';
import { MODEL_MODES } from '../../content/choices';
import { useAnchor, useDesk } from '../desk';
import { modelModeName } from '../text/names';
import { t } from '../text/translate';

export function ModelSwitch(): VNode {
  const { settings, change, manifest, device } = useDesk();
  return (
    // A click leaves the focus alone, or a fire key would later press the button again.
    <fieldset
      class="model-switch cover"
      aria-label={t('models.title')}
      onPointerDown={(event) => event.preventDefault()}
    >
      {/* A hole in the console, through which the view shows the tank turning. */}
      <div class="turntable" ref={useAnchor('turntable')} />
      {MODEL_MODES.map((mode, index) => (
        <button
          key={mode}
          type="button"
          aria-pressed={settings.value.models === mode}
          onClick={() => change({ models: mode })}
        >
          {device.value !== 'gamepad' && <kbd>{index + 1}</kbd>}
          {modelModeName(mode, manifest)}
        </button>
      ))}
    </fieldset>
  );
}

export function ModelProgress(): VNode | null {
  const progress = useDesk().loading.value;
  return progress === null ? null : <progress class="loading" aria-label={t('models.loading')} value={progress} />;
}
