import type { Language } from '../../../../content/choices';
import { type CounterCatalogue, en } from './en';
import { ja } from './ja';
import { ko } from './ko';
import { zhCN } from './zh-cn';

export const COUNTER_CATALOGUES: Record<Language, CounterCatalogue> = { en, 'zh-CN': zhCN, ja, ko };
