import type { Language } from '../../content/choices';

export const OWN_NAMES: Record<Language, string> = { en: 'English', 'zh-CN': '简体中文', ja: '日本語', ko: '한국어' };

/** The first of the device's languages that the game speaks. Readers of Traditional Chinese get English. */
export function deviceLanguage(tags: readonly string[]): Language {
  for (const tag of tags) {
    const [language, ...rest] = tag.toLowerCase().split('-');
    if (language === 'en' || language === 'ja' || language === 'ko') return language;
    if (language !== 'zh') continue;
    const traditional = !rest.includes('hans') && rest.some((part) => ['hant', 'tw', 'hk', 'mo'].includes(part));
    return traditional ? 'en' : 'zh-CN';
  }
  return 'en';
}
