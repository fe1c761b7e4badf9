/** What a player may choose that never reaches the rules. */
export const QUALITY_NAMES = ['low', 'medium', 'high'] as const;
export type QualityName = (typeof QUALITY_NAMES)[number];

/** The GLB files, or the set that is built in code. */
export const MODEL_MODES = ['detailed', 'code'] as const;
export type ModelMode = (typeof MODEL_MODES)[number];

export const LANGUAGES = ['en', 'zh-CN', 'ja', 'ko'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Limits on a setup, wherever it is typed. */
export const LAST_STAGE = 9999;
export const LONGEST_SEED = 200;

/** Characters of a link's query. A challenge with the longest seed, in any script, has under a third of them. */
export const LONGEST_LINK = 8000;
