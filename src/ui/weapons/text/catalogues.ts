import type { Language } from '../../../content/choices';
import { en, type WeaponCatalogue } from './en';
import { ja } from './ja';
import { ko } from './ko';
import { zhCN } from './zh-cn';

export const WEAPON_CATALOGUES: Record<Language, WeaponCatalogue> = { en, 'zh-CN': zhCN, ja, ko };
