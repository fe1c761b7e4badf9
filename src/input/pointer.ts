export interface Orbiter {
  /** Radians. */
  orbit(yaw: number, pitch: number): void;
  zoomBy(factor: number): void;
}

const RADIANS_PER_PIXEL = 0.006;
const ZOOM_PER_PIXEL = 0.0012;

/** Dragging on the surface orbits, and the wheel zooms. */
export function watchPointer(surface: HTMLElement, camera: Orbiter): void {
  let drag: PointerEvent | null = null;
  surface.addEventListener('pointerdown', (event) => {
    drag = event;
    surface.setPointerCapture(event.pointerId);
  });
  surface.addEventListener('pointermove', (event) => {
    if (event.pointerId !== drag?.pointerId) return;
    camera.orbit(
      (drag.clientX - event.clientX) * RADIANS_PER_PIXEL,
      (event.clientY - drag.clientY) * RADIANS_PER_PIXEL,
    );
    drag = event;
  });
  surface.addEventListener('lostpointercapture', () => {
    drag = null;
  });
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
