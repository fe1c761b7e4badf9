/** What a player may choose that never reaches the rules. */
export const QUALITY_NAMES = ['low', 'medium', 'high'] as const;
export type QualityName = (typeof QUALITY_NAMES)[number];

export const LANGUAGES = ['en', 'zh-CN', 'ja', 'ko'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Limits on a setup, wherever it is typed. */
export const LAST_STAGE = 9999;
export const LONGEST_SEED = 200;
