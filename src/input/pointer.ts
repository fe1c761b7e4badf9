import { gap, hasLeft, type Orbiter, orbit, pinch, preventFlings, type Spot, watchWheel } from './gestures';

/** For a mode in which the field itself is pointed at. */
export interface Pointing {
  /** While it is, a lone pointer moves what is in hand, and leaves the camera alone. */
  isCarrying(): boolean;
  /** Null as the mouse leaves. */
  point(at: Spot | null): void;
  click(at: Spot): void;
  tap(at: Spot): void;
  cancel(): void;
}

/** CSS pixels that a pointer may slip and still click or tap. */
const SLIP = 10;

interface Contact {
  /** Where it landed, until it drags. */
  last: Spot;
  /** The main button's, and never part of a pinch. */
  plain: boolean;
  button: number;
  dragged: boolean;
}

/** One pointer on the surface orbits. Two pinch, and that or the wheel zooms. Fingers elsewhere don't count. */
export function watchPointer(surface: HTMLElement, camera: Orbiter, pointing: () => Pointing | undefined): void {
  const down = new Map<number, Contact>();
  const carries = ({ plain }: Contact): boolean => plain && !!pointing()?.isCarrying();

  surface.addEventListener('pointerdown', (event) => {
    const { button } = event;
    down.set(event.pointerId, { last: event, plain: button === 0, button, dragged: !pointing() });
    if (down.size > 1) for (const contact of down.values()) Object.assign(contact, { plain: false, dragged: true });
    surface.setPointerCapture(event.pointerId);
  });
  surface.addEventListener('pointermove', (event) => {
    const contact = down.get(event.pointerId);
    if (!contact) return pointing()?.point(event);
    const { last } = contact;
    contact.dragged ||= gap(last, event) > SLIP;
    if (!contact.dragged) return;
    const other = [...down.values()].find((pointer) => pointer !== contact)?.last;
    if (other) pinch(camera, last, event, other);
    else if (carries(contact)) pointing()?.point(event);
    else orbit(camera, last, event);
    contact.last = event;
  });
  surface.addEventListener('pointerup', (event) => {
    const contact = down.get(event.pointerId);
    if (!contact) return;
    const { last, plain, button, dragged } = contact;
    if (button === 2 && !dragged) pointing()?.cancel();
    else if (event.pointerType === 'mouse' && plain && (!dragged || carries(contact))) pointing()?.click(last);
    else if (plain && !dragged) pointing()?.tap(last);
  });
  surface.addEventListener('pointerleave', (event) => {
    if (event.pointerType === 'mouse' && hasLeft(surface, event)) pointing()?.point(null);
  });
  surface.addEventListener('lostpointercapture', ({ pointerId }) => down.delete(pointerId));
  surface.addEventListener('contextmenu', (event) => event.preventDefault());
  preventFlings(surface);
  watchWheel(surface, camera);
}
