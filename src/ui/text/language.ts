import { LANGUAGES, type Language } from '../../content/choices';

export const OWN_NAMES: Record<Language, string> = { en: 'English', 'zh-CN': '简体中文', ja: '日本語', ko: '한국어' };

/** The first of the device's languages that the game speaks. Readers of Traditional Chinese get English. */
export function deviceLanguage(tags: readonly string[]): Language {
  for (const tag of tags) {
    const [language, ...rest] = tag.toLowerCase().split('-');
    const spoken = LANGUAGES.find((each) => each.split('-')[0] === language);
    if (!spoken) continue;
    const traditional = !rest.includes('hans') && rest.some((part) => ['hant', 'tw', 'hk', 'mo'].includes(part));
    return language === 'zh' && traditional ? 'en' : spoken;
  }
  return 'en';
}
