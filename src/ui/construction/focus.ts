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

/** Hands the focus back to the button that asked, or else to the dialog that held it, once that is no longer inert. */
export function useBackToAsker(): void {
  const [asker] = useState(document.activeElement);
  useLayoutEffect(
    () => () =>
      queueMicrotask(() => {
        const place = asker?.isConnected ? asker : document.querySelector('.bench-dialog button');
        if (place instanceof HTMLElement && place.closest('.bench-dialog')) place.focus();
      }),
    [asker],
  );
}
