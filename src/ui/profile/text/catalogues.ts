import type { Language } from '../../../content/choices';
import { en, type ImportCatalogue } from './en';
import { ja } from './ja';
import { ko } from './ko';
import { zhCN } from './zh-cn';

export const IMPORT_CATALOGUES: Record<Language, ImportCatalogue> = { en, 'zh-CN': zhCN, ja, ko };
