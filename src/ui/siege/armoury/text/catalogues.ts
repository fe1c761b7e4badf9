import type { Language } from '../../../../content/choices';
import { type ArmouryCatalogue, en } from './en';
import { ja } from './ja';
import { ko } from './ko';
import { zhCN } from './zh-cn';

export const ARMOURY_CATALOGUES: Record<Language, ArmouryCatalogue> = { en, 'zh-CN': zhCN, ja, ko };
