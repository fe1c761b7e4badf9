import { addCatalogues } from '../../text/translate';
import { CONSTRUCTION_CATALOGUES } from './catalogues';

/** Construction's own `t`. */
export const word = addCatalogues('construction', CONSTRUCTION_CATALOGUES);
