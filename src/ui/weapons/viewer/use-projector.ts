import { useEffect, useMemo } from 'preact/hooks';
import type { WeaponId } from '../../../content/weapons/names';
import { Projector } from './projector';
import { type Programme, reelOf } from './reel';

/** Seconds. A stall, or a hidden tab, is never caught up. */
const LONGEST_FRAME = 0.1;

/** Runs by the page's frames, and starts afresh with each `showing`. With reduced motion it waits for Play. */
export function useProjector(weapon: WeaponId, showing: { programme: Programme }, speed: number): Projector {
  const projector = useMemo(
    () => new Projector(reelOf(weapon, showing.programme), !matchMedia('(prefers-reduced-motion: reduce)').matches),
    [weapon, showing],
  );
  const playing = projector.playing.value;
  useEffect(() => {
    if (!playing) return;
    let last: number | undefined;
    let request = requestAnimationFrame(function turn(now) {
      projector.pass(Math.min((now - (last ?? now)) / 1000, LONGEST_FRAME) * speed);
      last = now;
      request = requestAnimationFrame(turn);
    });
    return () => cancelAnimationFrame(request);
  }, [projector, playing, speed]);
  return projector;
}
