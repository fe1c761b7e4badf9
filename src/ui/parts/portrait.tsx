import type { VNode } from 'preact';
import { PORTRAIT_COLUMNS, PORTRAITS, type PortraitName } from '../../content/portraits';
import type { Seat } from '../../sim/state';

export function keeperOf(seat: Seat): PortraitName {
  return seat === 0 ? 'keeper-1' : 'keeper-2';
}

/** One of the game's models, cut from the sheet. Its name always stands beside it, so screen readers skip it. */
export function Portrait({ of }: { of: PortraitName }): VNode {
  const index = PORTRAITS.indexOf(of);
  const share = (cell: number): string => `${(100 * cell) / (PORTRAIT_COLUMNS - 1)}%`;
  const style = {
    backgroundSize: `${100 * PORTRAIT_COLUMNS}%`,
    backgroundPosition: `${share(index % PORTRAIT_COLUMNS)} ${share(Math.floor(index / PORTRAIT_COLUMNS))}`,
  };
  return <span class="portrait" style={style} />;
}
