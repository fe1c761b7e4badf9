import { DEFAULT_SETUP } from '../../sim/setup';
import { createSiege } from '../../sim/siege/create';

/** A run that holds no cards, for saying what a first copy does. */
export const FRESH_SIEGE = createSiege({ ...DEFAULT_SETUP, mode: 'siege' });
