/**
 * The edition of each mode's rules, which saved runs and replays name. Raise it with any change that makes the same
 * commands give another state: the replays among the test fixtures fail until then.
 */
export const EDITIONS = { classic: 2, endless: 1, siege: 4 } as const;
