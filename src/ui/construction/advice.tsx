import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isPaint } from '../../content/construction';
import { CUSTOM_LIMITS } from '../../content/custom-stage';
import { CAMERA_KEYS } from '../../content/keys';
import { useDesk } from '../desk';
import { type Hint, Hints } from '../parts/hints';
import { Icon } from '../parts/icon';
import { keyName } from '../text/key-names';
import { t } from '../text/translate';
import { useBench } from './bench';
import { Glyph } from './glyph';
import { warningLines } from './text/warning-lines';
import { word } from './text/word';

const HOW = { keyboard: 'hint.drag', touch: 'hint.fingers', gamepad: 'hint.stick' } as const;

/** Milliseconds for which a newly chosen tool's line outranks a warning. */
const INTRODUCTION = 4000;

/** Whether the tool was chosen only just now. */
function useIsNew(tool: string): boolean {
  const [known, setKnown] = useState<string | null>(tool);
  useEffect(() => {
    if (tool === known) return;
    setKnown(null);
    const timer = setTimeout(() => setKnown(tool), INTRODUCTION);
    return () => clearTimeout(timer);
  }, [tool]);
  return tool !== known;
}

function useHints(): Hint[] {
  const { device, settings } = useDesk();
  const { isTankKey } = useBench();
  const { keys } = settings.value;
  if (device.value === 'touch') return [];
  if (device.value === 'gamepad')
    return [
      [['A'], word('hint.paint')],
      [['B'], word('hint.panels')],
      [['LB', 'RB'], word('tools')],
      [['X'], word('sizeName')],
      [['LT'], word('undo')],
      [[t('keys.menu')], word('play')],
      [[t('keys.rightStick')], `${word('hint.turn')} · ${word('hint.zoom')}`],
    ];
  return [
    [['↑', '←', '↓', '→'], word('hint.move')],
    [[keyName(keys.fire1)], word('hint.paint')],
    ...(isTankKey('Enter') ? [] : [[[t('keys.enter')], word('play')] satisfies Hint]),
    [[word('hint.wheel'), ...CAMERA_KEYS.zoom.map(keyName)], word('hint.zoom')],
    [[word('hint.right'), ...CAMERA_KEYS.turn.map(keyName)], word('hint.turn')],
  ];
}

/** What the tool in hand does, and how to work it. */
export function Advice(): VNode {
  const { bench } = useBench();
  const { tool } = bench.brush.value;
  const refusal = bench.refusal.value;
  const warning = useIsNew(tool) ? undefined : warningLines(bench.warnings.value)[0];
  const { device, settings } = useDesk();
  const most = CUSTOM_LIMITS.gates;
  const fire = keyName(settings.value.keys.fire1);
  const how = isPaint(tool) && (
    <>
      {device.value === 'keyboard' && <span class="by-keys">{word('hint.keys', { fire })}</span>}
      <span>{word(HOW[device.value])}</span>
    </>
  );
  return (
    <div class="bench-advice plate">
      <p class={refusal ? 'refusal' : warning && 'outranked'} aria-live="polite">
        {refusal ? (
          word(`refusal.${refusal}`, { most })
        ) : (
          <>
            <b>{word(`tool.${tool}`)}</b> {word(`about.${tool}`, { most })} {how}
          </>
        )}
      </p>
      {/* For a window with no room for the list. */}
      {warning && !refusal && (
        <p class="first-warning" role="status">
          <Glyph name="warning" />
          {warning}
        </p>
      )}
      <Hints hints={useHints()} />
    </div>
  );
}

export function Warnings(): VNode {
  const warnings = useBench().bench.warnings.value;
  return (
    <div class="bench-warnings" role="status">
      {warnings.length === 0 && (
        <p class="sound">
          <Icon name="check" />
          {word('warning.none')}
        </p>
      )}
      {warningLines(warnings).map((text) => (
        <p key={text}>
          <Glyph name="warning" />
          {text}
        </p>
      ))}
    </div>
  );
}
