import type { Language } from '../../content/choices';
import { type Catalogue, en } from './en';

export const CATALOGUES: Record<Language, Catalogue> = { en, 'zh-CN': en, ja: en, ko: en };
