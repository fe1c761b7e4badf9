import { addCatalogues } from '../../../text/translate';
import { ARMOURY_CATALOGUES } from './catalogues';

/** The Armoury's own `t`, which is used beside Siege's `say`. */
export const tell = addCatalogues('armoury', ARMOURY_CATALOGUES);
