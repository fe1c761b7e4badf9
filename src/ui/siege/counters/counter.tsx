import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useDesk } from '../../desk';
import { CloseButton, Panel } from '../../parts/panel';
import { useSiegeDesk } from '../desk';
import { Amount } from '../parts/amount';
import { Purchase } from './purchase';
import { Tiers } from './tiers';

/** A sheet on which gold is spent. A dialog dims it, and gives the focus back to the button that opened it. */
export function Counter({
  name,
  title,
  children,
}: {
  name: string;
  title: string;
  children: ComponentChildren;
}): VNode {
  const { sheet } = useDesk();
  const { treasury } = useSiegeDesk();
  const dialog = treasury.dialog.value;
  const opener = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    if (!dialog) opener.current?.focus();
  }, [dialog]);
  const close = (): void => {
    sheet.value = null;
  };
  const corner = (
    <div class="purse">
      <Amount of="gold" value={treasury.progress.value.gold} />
      <CloseButton onClick={close} />
    </div>
  );
  return (
    <>
      <div
        inert={!!dialog}
        onClickCapture={({ target }) => {
          opener.current = (target as Element).closest('button');
        }}
      >
        <Panel name={`sheet ${name}`} title={title} corner={corner}>
          {children}
        </Panel>
      </div>
      {dialog && ('buy' in dialog ? <Purchase ware={dialog.buy} /> : <Tiers stage={dialog.tiers} />)}
    </>
  );
}
