import type { Language } from '../../../content/choices';
import { en, type SiegeCatalogue } from './en';
import { ja } from './ja';
import { ko } from './ko';
import { zhCN } from './zh-cn';

export const SIEGE_CATALOGUES: Record<Language, SiegeCatalogue> = { en, 'zh-CN': zhCN, ja, ko };
