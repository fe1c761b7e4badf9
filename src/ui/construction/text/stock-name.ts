import { word } from './word';

/** Whether a name is the stand-in that a new stage gets, with or without a number. */
export const isStockName = (name: string): boolean => name.replace(/ \d+$/, '') === word('untitled');
