import { useLayoutEffect, useState } from 'preact/hooks';

const FIELD = '.bench-field';

/** With the focus nowhere, as after a click beside a button, the keys are the field's too. */
export function isFieldFocused(): boolean {
  return !!document.activeElement?.matches(`body, ${FIELD}`);
}

export function focusField(): void {
  document.querySelector<HTMLElement>(FIELD)?.focus();
}

export function focusPlay(): void {
  document.querySelector<HTMLElement>('.bench .main')?.focus();
}

/** Hands the focus back to the button that asked, once that is no longer inert. If its row has gone, the last row has it. */
export function useBackToAsker(): void {
  const [asker] = useState(document.activeElement);
  useLayoutEffect(
    () => () =>
      queueMicrotask(() => {
        const heir =
          document.querySelector('.bench-shelf li:last-child .remove') ??
          document.querySelector('.bench-dialog button');
        const place = asker?.isConnected ? asker : heir;
        if (place instanceof HTMLElement && place.closest('.bench-dialog')) place.focus();
      }),
    [asker],
  );
}
