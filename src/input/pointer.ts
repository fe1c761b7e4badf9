export interface Orbiter {
  /** Radians. */
  orbit(yaw: number, pitch: number): void;
  zoomBy(factor: number): void;
}

const RADIANS_PER_PIXEL = 0.006;
const ZOOM_PER_PIXEL = 0.0012;

const gap = (a: PointerEvent, b: PointerEvent): number =>
  Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY));

/** One pointer on the surface orbits. Two pinch, and that or the wheel zooms. Fingers elsewhere don't count. */
export function watchPointer(surface: HTMLElement, camera: Orbiter): void {
  const down = new Map<number, PointerEvent>();
  surface.addEventListener('pointerdown', (event) => {
    down.set(event.pointerId, event);
    surface.setPointerCapture(event.pointerId);
  });
  surface.addEventListener('pointermove', (event) => {
    const last = down.get(event.pointerId);
    if (!last) return;
    const other = [...down.values()].find((pointer) => pointer !== last);
    if (other) camera.zoomBy(gap(last, other) / gap(event, other));
    else
      camera.orbit(
        (last.clientX - event.clientX) * RADIANS_PER_PIXEL,
        (event.clientY - last.clientY) * RADIANS_PER_PIXEL,
      );
    down.set(event.pointerId, event);
  });
  surface.addEventListener('lostpointercapture', ({ pointerId }) => down.delete(pointerId));
  surface.addEventListener('contextmenu', (event) => event.preventDefault());
  surface.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      camera.zoomBy(Math.exp(event.deltaY * ZOOM_PER_PIXEL));
    },
    { passive: false },
  );
}
