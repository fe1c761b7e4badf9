export interface Orbiter {
  /** Radians. */
  orbit(yaw: number, pitch: number): void;
  zoomBy(factor: number): void;
}

export type Spot = Pick<PointerEvent, 'clientX' | 'clientY'>;

const RADIANS_PER_PIXEL = 0.006;
const ZOOM_PER_PIXEL = 0.0012;

/** CSS pixels. At least one, so that a pinch never divides by zero. */
export function gap(a: Spot, b: Spot): number {
  return Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY));
}

export function orbit(camera: Orbiter, from: Spot, to: Spot): void {
  camera.orbit((from.clientX - to.clientX) * RADIANS_PER_PIXEL, (to.clientY - from.clientY) * RADIANS_PER_PIXEL);
}

/** One finger has moved, and the `other` has stayed. */
export function pinch(camera: Orbiter, from: Spot, to: Spot, other: Spot): void {
  camera.zoomBy(gap(from, other) / gap(to, other));
}

/** The wheel zooms, and doesn't scroll the page. `approach` hears first of each turn that zooms in. */
export function watchWheel(surface: HTMLElement, camera: Orbiter, approach?: (at: Spot) => void): void {
  surface.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      if (event.deltaY < 0) approach?.(event);
      camera.zoomBy(Math.exp(event.deltaY * ZOOM_PER_PIXEL));
    },
    { passive: false },
  );
}

/** Chromium makes an unseen fling of a quick drag, whatever the `touch-action`, and spends the next tap on stopping it. */
export function preventFlings(surface: HTMLElement): void {
  surface.addEventListener(
    'touchmove',
    // A zoomed page is left its pinch.
    (event) => event.cancelable && getComputedStyle(surface).touchAction === 'none' && event.preventDefault(),
    { passive: false },
  );
}

/** Whether a pointer that leaves has gone. As a drag ends, WebKit has a mouse leave the surface that it is still over. */
export function hasLeft(surface: Element, { pointerType, clientX, clientY }: PointerEvent): boolean {
  return pointerType !== 'mouse' || surface.ownerDocument.elementFromPoint(clientX, clientY) !== surface;
}
