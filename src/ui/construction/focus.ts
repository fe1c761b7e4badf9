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
