import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { CustomStage } from '../../content/custom-stage';
import { BIOMES } from '../../content/stage';
import { useFocus } from '../parts/buttons';
import { Choice } from '../parts/choice';
import { CloseButton, Panel } from '../parts/panel';
import { Preview } from '../parts/preview';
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

export function Chart({ stage }: { stage: CustomStage }): VNode {
  return <Preview stage={useMemo(() => ({ id: 'custom', ...stage }), [stage])} />;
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

export function BenchDialog({ name, children }: { name: Dialog; children: ComponentChildren }): VNode {
  const { workshop } = useBench();
  return (
    <Panel
      name={`bench-dialog ${name}`}
      title={word(`${name}.title`)}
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
