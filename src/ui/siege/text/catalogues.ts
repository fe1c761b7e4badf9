import type { Language } from '../../../content/choices';
import { en, type SiegeCatalogue } from './en';

export const SIEGE_CATALOGUES: Record<Language, SiegeCatalogue> = { en, 'zh-CN': en, ja: en, ko: en };
