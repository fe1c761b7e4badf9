/** Whether the player has asked for reduced motion. */
export interface Stillness {
  readonly matches: boolean;
}

/** The browser works a media query out again each time that it is asked, so its answer is kept. */
export function watchStillness(): Stillness {
  const query = matchMedia('(prefers-reduced-motion: reduce)');
  const stillness = { matches: query.matches };
  query.addEventListener('change', ({ matches }) => Object.assign(stillness, { matches }));
  return stillness;
}
