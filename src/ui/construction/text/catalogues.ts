import type { Language } from '../../../content/choices';
import { type ConstructionCatalogue, en } from './en';
import { ja } from './ja';
import { ko } from './ko';
import { zhCN } from './zh-cn';

export const CONSTRUCTION_CATALOGUES: Record<Language, ConstructionCatalogue> = { en, 'zh-CN': zhCN, ja, ko };
