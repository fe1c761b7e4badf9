import type { TowerKind } from '../../../../content/siege/names';
import { cannon } from './cannon';
import { dart } from './dart';
import type { Drawing } from './drawing';
import { flame } from './flame';
import { frost } from './frost';
import { mortar } from './mortar';
import { ricochet } from './ricochet';
import { signalMast } from './signal-mast';
import { sniper } from './sniper';
import { tesla } from './tesla';

const DRAWINGS: Record<TowerKind, () => Drawing> = {
  cannon: () => cannon('#d9c9a0'),
  mortar: () => mortar('#e08a3c'),
  frost: () => frost('#8fdcff'),
  flame: () => flame('#ff6a2e'),
  dart: () => dart('#8fe04a'),
  ricochet: () => ricochet('#ff8ac8'),
  tesla: () => tesla('#b79bff'),
  sniper: () => sniper('#5fe6c4'),
  beacon: () => signalMast('#ffd980'),
};

export const drawTower = (kind: TowerKind): Drawing => DRAWINGS[kind]();
