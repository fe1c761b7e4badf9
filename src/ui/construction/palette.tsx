import type { VNode } from 'preact';
import { PAINTS, PIECES, SWATCH_COLUMNS, SWATCHES, TOOLS, type Tool } from '../../content/construction';
import { useDesk } from '../desk';
import { Icon } from '../parts/icon';
import { cellOf, Portrait } from '../parts/portrait';
import { keyName } from '../text/key-names';
import { BENCH_KEYS, useBench } from './bench';
import { focusField } from './focus';
import { Glyph } from './glyph';
import { Action } from './parts';
import { word } from './text/word';

function Picture({ of }: { of: Tool }): VNode {
  if (of === 'beacon') return <Portrait of="beacon" />;
  if (of === 'start1' || of === 'start2') return <Portrait of={of === 'start1' ? 'keeper-1' : 'keeper-2'} />;
  return (
    <span class="bench-swatch" style={cellOf(SWATCHES.indexOf(of), SWATCH_COLUMNS)}>
      {of === 'ground' && <Icon name="close" />}
    </span>
  );
}

function Key({ code }: { code: string | undefined }): VNode | null {
  const [{ device }, { isTankKey }] = [useDesk(), useBench()];
  if (device.value !== 'keyboard' || !code || isTankKey(code)) return null;
  // The number row goes by its digits, which some layouts give only with Shift.
  return <kbd>{code.startsWith('Digit') ? code.at(-1) : keyName(code)}</kbd>;
}

function ToolButton({ tool }: { tool: Tool }): VNode {
  const { bench } = useBench();
  const name = word(`tool.${tool}`);
  const take = (): void => {
    bench.choose({ tool });
    focusField();
  };
  return (
    <button
      type="button"
      class="bench-tool"
      aria-label={name}
      title={name}
      aria-pressed={bench.brush.value.tool === tool}
      onClick={take}
    >
      <Picture of={tool} />
      <span>{name}</span>
      <Key code={BENCH_KEYS.tools[TOOLS.indexOf(tool)]} />
    </button>
  );
}

/** The tools, the brush, and undo. */
export function Palette(): VNode {
  const { bench } = useBench();
  const { size, mirror } = bench.brush.value;
  const [sized, mirrored] = [word('size', { size }), word(`mirror.${mirror}`)];
  return (
    <section class="bench-palette plate" aria-label={word('tools')}>
      <h2>{word('terrain')}</h2>
      {PAINTS.map((tool) => (
        <ToolButton key={tool} tool={tool} />
      ))}
      <h2>{word('places')}</h2>
      {PIECES.map((tool) => (
        <ToolButton key={tool} tool={tool} />
      ))}
      <h2>{word('brush')}</h2>
      <button
        type="button"
        class="bench-action size"
        aria-label={sized}
        title={sized}
        onClick={() => bench.turn('size')}
      >
        <b>{`${size}×${size}`}</b>
        <span>{word('sizeName')}</span>
        <Key code={BENCH_KEYS.size} />
      </button>
      <button
        type="button"
        class="bench-action mirror"
        aria-label={mirrored}
        title={mirrored}
        data-on={mirror !== 'off'}
        onClick={() => bench.turn('mirror')}
      >
        <Glyph name={mirror} />
        <span>{word('mirrorName')}</span>
        <Key code={BENCH_KEYS.mirror} />
      </button>
      <Action glyph="undo" label={word('undo')} idle={!bench.canUndo.value} onClick={() => bench.undo()} />
      <Action glyph="redo" label={word('redo')} idle={!bench.canRedo.value} onClick={() => bench.redo()} />
    </section>
  );
}
