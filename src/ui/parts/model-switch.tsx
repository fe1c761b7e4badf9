import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MODEL_MODES } from '../../content/choices';
import { useDesk } from '../desk';
import { modelModeName } from '../text/names';
import { t } from '../text/translate';

/** A hole in the console, through which the view shows the tank turning. */
function Turntable(): VNode {
  const { placeTurntable } = useDesk();
  const hole = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const place = (): void => placeTurntable(hole.current?.getBoundingClientRect() ?? null);
    // It moves whenever the window or the switch round it changes size.
    const observer = new ResizeObserver(place);
    for (const element of [document.body, hole.current?.parentElement]) if (element) observer.observe(element);
    place();
    return () => {
      observer.disconnect();
      placeTurntable(null);
    };
  }, [placeTurntable]);
  return <div class="turntable" ref={hole} />;
}

export function ModelSwitch(): VNode {
  const { settings, change, manifest } = useDesk();
  return (
    // A click leaves the focus alone, or a fire key would later press the button again.
    <fieldset class="model-switch" aria-label={t('models.title')} onPointerDown={(event) => event.preventDefault()}>
      <Turntable />
      {MODEL_MODES.map((mode, index) => (
        <button
          key={mode}
          type="button"
          aria-pressed={settings.value.models === mode}
          onClick={() => change({ models: mode })}
        >
          <kbd>{index + 1}</kbd>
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
