/** Marks the page while it is zoomed in, so that what takes pinches for the camera lets them undo that first. */
export function markPageZoom(): void {
  const mark = (): boolean => document.body.classList.toggle('zoomed', (visualViewport?.scale ?? 1) > 1.01);
  visualViewport?.addEventListener('resize', mark);
  mark();
}
