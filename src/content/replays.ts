/** What a replay's file may hold. A long evening's run is a tenth of each, or less. */
export const REPLAY_LIMITS = { megabytes: 8, hours: 48, stages: 2000, ordersAtOnce: 5000 } as const;

/** Why a file was refused. `at` is the path to the first thing that is wrong. */
export type ReplayFault =
  | { fault: 'tooBig' | 'notReplay' | 'profile' | 'stage' | 'newer' | 'tooLong' | 'tooBusy' }
  | { fault: 'damaged'; at: string };

/** What the logbook holds. Each run is stored twice, and the strictest browsers take 2.6 million characters in all. */
export const LOGBOOK_LIMITS = { unfinished: 12, finished: 12, characters: 800_000 } as const;
