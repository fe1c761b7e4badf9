/** What browsers give as the key code of a press that an input method has taken. */
const TAKEN = 229;

/** Whether a key belongs to an input method. Safari has ended the composition by the time that it sends the last one. */
export const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === TAKEN;
