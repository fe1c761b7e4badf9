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

export type LetterKey = 'X' | 'Y' | 'LB' | 'RB';

/** Presses the letter pad's button that shows this one of a gamepad's, and says whether there was one. */
export function pressLetterKey(key: LetterKey): boolean {
  const button = document.querySelector<HTMLElement>(`.letter-pad [data-cap="${key}"]`);
  button?.click();
  return !!button;
}
