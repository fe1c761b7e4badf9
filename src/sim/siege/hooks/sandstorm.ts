import { SANDSTORM } from '../../../content/siege/hazards';
import type { Point } from '../../../content/stage';
import { FIELD_SIZE } from '../../../content/terrain';
import { spot } from '../../events';
import { swing } from '../curve';
import type { StageHooks } from '.';

const { calm, sweep, hold, margin, ripple, sway } = SANDSTORM;
/** Ticks from the first dust to the last. */
export const STORM_TICKS = sweep + hold + sweep;

/** Ticks since the storm began. Below 0 it is calm. */
export function stormAge(tick: number): number {
  return (tick % (calm + STORM_TICKS)) - calm;
}

/** The dust's opacity at a share of the storm's time: a triangle, faint at both ends and 1 at the midpoint. */
export function stormHaze(progress: number): number {
  if (progress < 0 || progress > 1) return 0;
  return 1 - (1 - SANDSTORM.faint) * Math.abs(2 * progress - 1);
}

/** The x of an edge in row y, some ticks after it set out. */
function edge(age: number, y: number): number {
  return (
    -margin + ((FIELD_SIZE + 2 * margin) * age) / sweep + ripple.height * swing(y / ripple.length + age / ripple.period)
  );
}

/**
 * The dust in row y lies from `back` to `front`. The back edge repeats the front's path, so every place is covered for
 * the same time. Both may be far outside the field.
 */
export function stormEdges(tick: number, y: number): { back: number; front: number } {
  const age = stormAge(tick);
  return { back: edge(age - sweep - hold, y), front: edge(age, y) };
}

export function underStorm(tick: number, { x, y }: Point): boolean {
  const { back, front } = stormEdges(tick, y);
  return back <= x && x < front;
}

export const sandstorm: StageHooks = {
  tick({ tick, news, beacon }) {
    if (stormAge(tick) === 0) news.push({ type: 'stormBegan', at: spot(beacon) });
  },
  rangeShare: (tick, at) => (underStorm(tick, at) ? 1 - SANDSTORM.rangeLoss : 1),
  cameraOffset(tick) {
    const age = stormAge(tick);
    // It grows from nothing and dies to nothing, so the camera never jumps.
    const reach = age < 0 ? 0 : sway.reach * swing(age / STORM_TICKS / 2);
    return { x: reach * swing(age / sway.period), y: (reach / 2) * swing((2 * age) / sway.period + 0.2) };
  },
  countdown(tick) {
    const age = stormAge(tick);
    return { hazard: 'sandstorm', active: age >= 0, ticks: age < 0 ? -age : STORM_TICKS - age };
  },
};
