import type { Language } from '../../../content/choices';
import { en, type HandbookCatalogue } from './en';
import { ja } from './ja';
import { ko } from './ko';
import { zhCN } from './zh-cn';

export const HANDBOOK_CATALOGUES: Record<Language, HandbookCatalogue> = { en, 'zh-CN': zhCN, ja, ko };
