import type { SupplyKind } from '../../../src/content/supplies';
import { type Part, Plan } from '../shop/plan';
import { ammo } from './pickups/ammo';
import { battery } from './pickups/battery';
import { bell } from './pickups/bell';
import { cog } from './pickups/cog';
import { flare } from './pickups/flare';
import { girder } from './pickups/girder';
import { lifebuoy } from './pickups/lifebuoy';
import { magnet } from './pickups/magnet';
import { repair } from './pickups/repair';
import { umbrella } from './pickups/umbrella';

/** Each is about a tile across, round the origin. */
const SHAPES: Record<SupplyKind, (body: Part) => void> = {
  cog,
  umbrella,
  bell,
  girder,
  lifebuoy,
  flare,
  ammo,
  repair,
  magnet,
  battery,
};

export function pickup(kind: SupplyKind): Plan {
  const plan = new Plan({ grain: 0.9, rust: 0.12 });
  SHAPES[kind](plan.body);
  return plan;
}
