import type { VNode } from 'preact';
import { SIEGE_PORTRAIT_COLUMNS, SIEGE_PORTRAITS, type SiegePortraitName } from '../../../content/siege/portraits';
import { cellOf } from '../../parts/portrait';

/** The portrait of a tower or a raider. */
export function Likeness({ of }: { of: SiegePortraitName }): VNode {
  return <span class="portrait likeness" style={cellOf(SIEGE_PORTRAITS.indexOf(of), SIEGE_PORTRAIT_COLUMNS)} />;
}
