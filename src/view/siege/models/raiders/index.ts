import type { RaiderKind } from '../../../../content/siege/names';
import type { TankModel } from '../../../models/tank-model';
import { bombard } from './bombard';
import { douser } from './douser';
import { ferry } from './ferry';
import { hatchery } from './hatchery';
import { juggernaut } from './juggernaut';
import { lodestone } from './lodestone';
import { mite } from './mite';
import { parasol } from './parasol';
import { anvil, lancer, scrapper, skitter } from './regulars';
import { tinker } from './tinker';

/** Light enough to draw by the hundred, and each known from above by its outline and by its colour. */
export const RAIDER_MODELS: Record<RaiderKind, () => TankModel> = {
  scrapper,
  skitter,
  lancer,
  anvil,
  mite,
  tinker,
  parasol,
  ferry,
  lodestone,
  juggernaut,
  hatchery,
  douser,
  bombard,
};
