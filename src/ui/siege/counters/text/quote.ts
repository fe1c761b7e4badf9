import { addCatalogues } from '../../../text/translate';
import { COUNTER_CATALOGUES } from './catalogues';

/** The `t` of the words that only the counters and the guide use, which no run waits for. */
export const quote = addCatalogues('counters', COUNTER_CATALOGUES);
