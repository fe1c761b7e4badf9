import type { Rulebook } from '../rulebook';
import { createSiege } from './create';
import { giveOrder } from './orders';
import { restoreSiege, standingOfSiege } from './standing';
import type { Siege } from './state';
import { stepSiege } from './step';
import { summariseSiege } from './summary';

export const SIEGE_RULEBOOK: Rulebook<Siege> = {
  create: (setup) => createSiege(setup),
  step: stepSiege,
  order: giveOrder,
  next: () => null,
  summarise: summariseSiege,
  standingOf: standingOfSiege,
  restore: restoreSiege,
};
