import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { DANGER_COLOUR, SEAT_COLOURS } from '../../content/colours';
import type { CustomStage } from '../../content/custom-stage';
import { BIOMES, type Point } from '../../content/stage';
import { FIELD_SIZE } from '../../content/terrain';
import { CELLS, createField } from '../../sim/field';
import { cycle } from '../../sim/lists';
import { useFocus } from '../parts/buttons';
import { paintChart } from '../parts/chart';
import { Choice } from '../parts/choice';
import { CloseButton, Panel } from '../parts/panel';
import { t } from '../text/translate';
import { type Dialog, useBench } from './bench';
import { Glyph, type GlyphName } from './glyph';
import { word } from './text/word';

interface ActionProps {
  glyph: GlyphName;
  label: string;
  /** It stays in reach of the focus, which a button that is disabled under it would lose. */
  idle?: boolean;
  /** It takes the focus as it appears. */
  leads?: boolean;
  onClick(): void;
}

/** A button with an icon, and its name where there is room. */
export function Action({ glyph, label, idle = false, leads, onClick }: ActionProps): VNode {
  const button = useFocus();
  return (
    <button
      type="button"
      class={`bench-action ${glyph}`}
      ref={leads ? button : null}
      aria-label={label}
      title={label}
      aria-disabled={idle}
      onClick={onClick}
    >
      <Glyph name={glyph} />
      <span>{label}</span>
    </button>
  );
}

/** A preview with the gates and starts, as two custom stages may differ in nothing else. */
export function Chart({ stage }: { stage: CustomStage }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    paintChart(canvas.current, createField(stage.rows), stage.biome);
    const pen = canvas.current.getContext('2d') as CanvasRenderingContext2D;
    pen.scale(CELLS / FIELD_SIZE, CELLS / FIELD_SIZE);
    const mark = ({ x, y }: Point, colour: string): void => {
      pen.fillStyle = colour;
      pen.fillRect(x - 1, y - 1, 2, 2);
    };
    for (const gate of stage.gates) mark(gate, DANGER_COLOUR);
    for (const [seat, start] of stage.starts.entries()) mark(start, cycle(SEAT_COLOURS, seat));
  }, [stage]);
  return <canvas class="chart" ref={canvas} />;
}

export function BiomeChoice(): VNode {
  const { bench } = useBench();
  return (
    <Choice
      label={word('biome')}
      options={BIOMES}
      value={bench.stage.value.biome}
      name={(biome) => t(`biome.${biome}`)}
      onChange={(biome) => bench.change({ biome })}
    />
  );
}

interface BenchDialogProps {
  name: Dialog;
  title?: string;
  subtitle?: string;
  children: ComponentChildren;
}

export function BenchDialog({ name, title = word(`${name}.title`), subtitle, children }: BenchDialogProps): VNode {
  const { workshop } = useBench();
  return (
    <Panel
      name={`bench-dialog ${name}`}
      title={title}
      subtitle={subtitle}
      corner={<CloseButton onClick={() => workshop.close()} />}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="scroll" tabIndex={0}>
        {children}
      </div>
    </Panel>
  );
}

/** Handlers that keep what is typed from the game's own keys. */
export const TYPED = { onKeyDown: (event: KeyboardEvent): void => event.stopPropagation() };
