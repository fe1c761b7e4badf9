/** Milliseconds and CSS pixels within which two presses are a double click or tap. */
const DOUBLE = { time: 350, slip: 20 };
/** Milliseconds after a button has asked “Sure?” in which a second press is the rest of a double click, and no answer. */
export const READING_TIME = 500;

/**
 * Drops the second half of a double click or tap, where the first has put something else under the pointer: it would
 * buy, pick, quit or take the focus unread. Two presses of a control that has stayed both count.
 */
export function ignoreDoublePresses(): void {
  let last: { control: Element | null; event: PointerEvent } | undefined;
  let unread: EventTarget | null = null;
  const note = (event: PointerEvent): void => {
    unread = null;
    if (last?.control) {
      const { clientX, clientY, timeStamp } = last.event;
      const double =
        event.timeStamp - timeStamp < DOUBLE.time &&
        Math.hypot(event.clientX - clientX, event.clientY - clientY) < DOUBLE.slip;
      if (double && !last.control.contains(document.elementFromPoint(clientX, clientY))) unread = event.target;
    }
    last = { control: (event.target as Element).closest('button, label'), event };
  };
  const drop = (event: UIEvent): void => {
    // A key's click has a count of 0, and a mouse's is counted by the player's own setting.
    if (event.target !== unread || (event.type !== 'touchend' && event.detail < 2)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('pointerdown', note, { capture: true });
  for (const type of ['mousedown', 'click', 'touchend'] as const) addEventListener(type, drop, { capture: true });
}
