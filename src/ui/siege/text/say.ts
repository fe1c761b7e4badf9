import { addCatalogues } from '../../text/translate';
import { SIEGE_CATALOGUES } from './catalogues';

/** Siege's own `t`. */
export const say = addCatalogues('siege', SIEGE_CATALOGUES);
