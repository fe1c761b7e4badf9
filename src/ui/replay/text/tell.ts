import { addCatalogues } from '../../text/translate';
import { REPLAY_CATALOGUES } from './catalogues';

/** The logbook's and the viewer's own `t`. */
export const tell = addCatalogues('replay', REPLAY_CATALOGUES);
