import { addCatalogues } from '../../../text/translate';
import { VIEWER_CATALOGUES } from './catalogues';

/** The viewer's own `t`. */
export const say = addCatalogues('viewer', VIEWER_CATALOGUES);
