import { ENEMY_KINDS } from './enemies';
import { SUPPLY_KINDS } from './supplies';

/** The models that menus show, in the order of the sheet that the view draws them on. */
export const PORTRAITS = ['keeper-1', 'keeper-2', ...ENEMY_KINDS, ...SUPPLY_KINDS, 'beacon', 'drum'] as const;
export type PortraitName = (typeof PORTRAITS)[number];

/** The sheet is square. */
export const PORTRAIT_COLUMNS = Math.ceil(Math.sqrt(PORTRAITS.length));
