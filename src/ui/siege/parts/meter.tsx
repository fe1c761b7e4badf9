import type { VNode } from 'preact';

/** `fill` is from 0 to 1. */
export function Meter({ label, fill, colour }: { label: string; fill: number; colour: string }): VNode {
  return (
    <span
      class="meter"
      role="img"
      aria-label={`${label} ${Math.round(fill * 100)}%`}
      style={{ '--fill': fill, '--colour': colour }}
    />
  );
}
