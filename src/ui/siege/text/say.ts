import { addCatalogues } from '../../text/translate';
import { en } from './en';

/** Siege's own `t`. The app fetches the other languages. */
export const say = addCatalogues('siege', { en });
