import { Credits } from './credits';
import { Guide } from './guide';

/** The campaigns' guide, and the credits. They are only read, so this file is fetched when one is first opened. */
export const SHEETS = { guide: Guide, credits: Credits };
