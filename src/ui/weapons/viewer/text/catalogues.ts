import type { Language } from '../../../../content/choices';
import { en, type ViewerCatalogue } from './en';
import { ja } from './ja';
import { ko } from './ko';
import { zhCN } from './zh-cn';

export const VIEWER_CATALOGUES: Record<Language, ViewerCatalogue> = { en, 'zh-CN': zhCN, ja, ko };
