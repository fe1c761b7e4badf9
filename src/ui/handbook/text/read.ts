import { addCatalogues } from '../../text/translate';
import { HANDBOOK_CATALOGUES } from './catalogues';

/** The guide's and the credits' own `t`. */
export const read = addCatalogues('handbook', HANDBOOK_CATALOGUES);
