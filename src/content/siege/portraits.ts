import { RAIDER_KINDS, TOWER_KINDS } from './names';

/** The models that Siege's menus show, in the order of the sheet that the view draws them on. */
export const SIEGE_PORTRAITS = [...TOWER_KINDS, ...RAIDER_KINDS] as const;
export type SiegePortraitName = (typeof SIEGE_PORTRAITS)[number];

/** The sheet is square. */
export const SIEGE_PORTRAIT_COLUMNS = Math.ceil(Math.sqrt(SIEGE_PORTRAITS.length));
