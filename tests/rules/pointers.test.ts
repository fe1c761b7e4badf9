import { expect, test } from 'vitest';
import { watchBrush } from '../../src/input/brush-pointer';
import { watchPointer } from '../../src/input/pointer';

const idle = () => {};
const WATCHERS = {
  brush: (surface, hover) => watchBrush(surface, {}, { hover, press: idle }),
  plot: (surface, point) => watchPointer(surface, {}, () => ({ point, click: idle, tap: idle })),
};

/** What is hovered after the events that WebKit sends for a click. */
function hoveredAfterClick(watch, pointerType) {
  const surface = Object.assign(new EventTarget(), { setPointerCapture: idle });
  let hovered = null;
  watch(surface, (at) => {
    hovered = at;
  });
  for (const type of ['pointerdown', 'pointerup', 'lostpointercapture', 'pointerleave', 'pointerenter'])
    surface.dispatchEvent(
      Object.assign(new Event(type), { pointerType, pointerId: 1, button: 0, clientX: 30, clientY: 40 }),
    );
  return hovered;
}

test.each(Object.entries(WATCHERS))(
  'a mouse that leaves and enters keeps its %s, and a finger has none',
  (_, watch) => {
    expect(hoveredAfterClick(watch, 'mouse')).toMatchObject({ clientX: 30, clientY: 40 });
    expect(hoveredAfterClick(watch, 'touch')).toBeFalsy();
  },
);
