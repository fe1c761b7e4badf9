import type { ComponentChildren, VNode } from 'preact';
import { type CommonSheet, useDesk } from '../desk';
import { t } from '../text/translate';
import { useFocus } from './buttons';
import { Icon } from './icon';

interface PanelProps {
  /** Also its class. */
  name: string;
  title: string;
  subtitle?: string;
  corner?: VNode;
  children: ComponentChildren;
}

/** A page in the middle of the window, over the dimmed field. */
export function Panel({ name, title, subtitle, corner, children }: PanelProps): VNode {
  return (
    <div class={`veil ${name}`}>
      <section class="panel" role="dialog" aria-modal="true" aria-label={title}>
        <header>
          <div>
            {subtitle && <p class="label">{subtitle}</p>}
            <h1>{title}</h1>
          </div>
          {corner}
        </header>
        {children}
      </section>
    </div>
  );
}

/** It takes the focus as it appears, unless the page has a better place for it. */
export function CloseButton({ onClick, focused = true }: { onClick(): void; focused?: boolean }): VNode {
  const button = useFocus();
  return (
    <button type="button" class="square" aria-label={t('action.close')} ref={focused ? button : null} onClick={onClick}>
      <Icon name="close" />
    </button>
  );
}

export function SheetPanel({ name, children }: { name: CommonSheet; children: ComponentChildren }): VNode {
  const { closeSheet } = useDesk();
  return (
    <Panel name={`sheet ${name}`} title={t(`${name}.title`)} corner={<CloseButton onClick={closeSheet} />}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="scroll" tabIndex={0}>
        {children}
      </div>
    </Panel>
  );
}
