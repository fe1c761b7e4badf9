import type { CSSProperties, VNode } from 'preact';
import { PORTRAIT_COLUMNS, PORTRAITS, type PortraitName } from '../../content/portraits';
import type { Seat } from '../../sim/state';

export function keeperOf(seat: Seat): PortraitName {
  return seat === 0 ? 'keeper-1' : 'keeper-2';
}

/** The style that shows one cell of a square sheet. */
export function cellOf(index: number, columns: number): CSSProperties {
  const share = (cell: number): string => `${(100 * cell) / (columns - 1)}%`;
  return {
    backgroundSize: `${100 * columns}%`,
    backgroundPosition: `${share(index % columns)} ${share(Math.floor(index / columns))}`,
  };
}

/** One of the game's models, cut from the sheet. Its name always stands beside it, so screen readers skip it. */
export function Portrait({ of }: { of: PortraitName }): VNode {
  return <span class="portrait" style={cellOf(PORTRAITS.indexOf(of), PORTRAIT_COLUMNS)} />;
}
