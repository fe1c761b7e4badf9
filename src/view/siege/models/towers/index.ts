import type { TowerKind } from '../../../../content/siege/names';
import { TOWER_COLOURS } from '../../../../content/siege/towers';
import { builtOnce } from '../../../models/tank-model';
import { buildTower } from './build';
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

const DRAWINGS: Record<TowerKind, (accent: string) => Drawing> = {
  cannon,
  mortar,
  frost,
  flame,
  dart,
  ricochet,
  tesla,
  sniper,
  beacon: signalMast,
};

export const drawTower = (kind: TowerKind): Drawing => DRAWINGS[kind](TOWER_COLOURS[kind]);

export const towerModel = builtOnce((kind: TowerKind) => {
  const drawing = drawTower(kind);
  return { geometry: buildTower(drawing), muzzle: drawing.muzzle };
});
