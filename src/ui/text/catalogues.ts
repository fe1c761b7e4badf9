import type { Language } from '../../content/choices';
import { type Catalogue, en } from './en';
import { ja } from './ja';
import { ko } from './ko';
import { zhCN } from './zh-cn';

export const CATALOGUES: Record<Language, Catalogue> = { en, 'zh-CN': zhCN, ja, ko };
