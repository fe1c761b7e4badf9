import type { Language } from '../../../content/choices';
import { en, type ReplayCatalogue } from './en';
import { ja } from './ja';
import { ko } from './ko';
import { zhCN } from './zh-cn';

export const REPLAY_CATALOGUES: Record<Language, ReplayCatalogue> = { en, 'zh-CN': zhCN, ja, ko };
