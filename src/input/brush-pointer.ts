import { hasLeft, type Orbiter, orbit, pinch, preventFlings, type Spot, watchWheel } from './gestures';

/** What a mouse, a pen and fingers do to a field that is painted on. */
export interface Painter {
  /** Null as the mouse leaves, or a finger lifts. */
  hover(at: Spot | null): void;
  press(at: Spot): void;
  drag(at: Spot): void;
  /** What was pressed and dragged was only the first finger of two. */
  takeBack(): void;
  slide(from: Spot, to: Spot): void;
  /** The wheel is about to zoom in on a spot. */
  approach(at: Spot): void;
}

/** Milliseconds within which a second finger shows that the first never meant to paint. */
const TOGETHER = 400;

const between = (a: Spot, b: Spot): Spot => ({
  clientX: (a.clientX + b.clientX) / 2,
  clientY: (a.clientY + b.clientY) / 2,
});

interface Contact {
  last: Spot;
  job: 'paint' | 'slide' | 'orbit' | 'pinch';
  /** Milliseconds. */
  since: number;
}

/** The main button or one finger paints, the middle one slides, and the right one orbits. Two fingers pinch and slide. */
export function watchBrush(surface: HTMLElement, camera: Orbiter, painter: Painter): void {
  const down = new Map<number, Contact>();

  surface.addEventListener('pointerdown', (event) => {
    const [first] = down.values();
    if (first?.job === 'paint' && event.timeStamp - first.since < TOGETHER) painter.takeBack();
    if (first) first.job = 'pinch';
    const job = first ? 'pinch' : event.button === 0 ? 'paint' : event.button === 1 ? 'slide' : 'orbit';
    down.set(event.pointerId, { last: event, job, since: event.timeStamp });
    surface.setPointerCapture(event.pointerId);
    if (job === 'paint') painter.press(event);
    else painter.hover(null);
  });
  surface.addEventListener('pointermove', (event) => {
    const contact = down.get(event.pointerId);
    if (!contact) return painter.hover(event);
    const { last, job } = contact;
    const other = [...down.values()].find((each) => each !== contact)?.last;
    contact.last = event;
    if (job === 'paint') painter.drag(event);
    else if (job === 'slide') painter.slide(last, event);
    else if (job === 'orbit') orbit(camera, last, event);
    else if (other) {
      pinch(camera, last, event, other);
      painter.slide(between(last, other), between(event, other));
    }
  });
  for (const type of ['pointerup', 'pointercancel'] as const)
    surface.addEventListener(type, ({ pointerId }) => down.delete(pointerId));
  surface.addEventListener('pointerleave', (event) => hasLeft(surface, event) && painter.hover(null));
  surface.addEventListener('contextmenu', (event) => event.preventDefault());
  preventFlings(surface);
  watchWheel(surface, camera, (at) => painter.approach(at));
}
