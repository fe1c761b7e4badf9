import { expect, test } from 'vitest';
import { watchBrush } from '../../src/input/brush-pointer';
import { watchPointer } from '../../src/input/pointer';

const WATCHERS = {
  brush: (surface, hover) => watchBrush(surface, {}, { hover }),
  plot: (surface, point) => watchPointer(surface, {}, () => ({ point })),
};

test.each(Object.entries(WATCHERS))('the hovered %s goes only when the mouse is really elsewhere', (_, watch) => {
  const surface = new EventTarget();
  surface.ownerDocument = { elementFromPoint: (x) => (x < 100 ? surface : null) };
  const hovered = [];
  watch(surface, (at) => hovered.push(at?.clientX ?? null));
  const send = (type, clientX) =>
    surface.dispatchEvent(Object.assign(new Event(type), { pointerType: 'mouse', clientX, clientY: 0 }));

  send('pointermove', 30);
  // As WebKit does at the end of a drag.
  send('pointerleave', 30);
  send('pointerenter', 30);
  expect(hovered).toEqual([30]);
  send('pointerleave', 120);
  expect(hovered).toEqual([30, null]);
});
