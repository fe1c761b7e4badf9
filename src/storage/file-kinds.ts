import * as v from 'valibot';

export const JSON_TEXT = v.pipe(v.string(), v.parseJson());

/** What every version of a profile has, and the game's other files lack. */
export const ANY_PROFILE = v.object({ version: v.unknown(), best: v.unknown() });
