import { MARCH } from '../../content/siege/rules';
import type { Attack } from '../../content/siege/tower-schema';
import { SHOTS } from '../../content/siege/towers';
import type { Point } from '../../content/stage';
import { TICKS_PER_SECOND } from '../../content/time';
import { spot } from '../events';
import { distance } from '../geometry';
import { hit } from './harm';
import { gaitOf, speedOf } from './march';
import { type Plot, plotCentre } from './plots';
import type { Raider, Siege, Tower } from './state';
import { splitDamage, type TowerDef } from './tower-def';
import { waysOf } from './ways';

export interface Volley {
  siege: Siege;
  tower: Tower;
  def: TowerDef;
  /** With the aura's factor. */
  damage: number;
  inRange: Raider[];
  /** The one that the tower's targeting chooses, and the few that it would, in order. */
  first: Raider;
  foremost(count: number): Raider[];
}

/** Each fires one volley, and returns where it went. */
export const ATTACKS: Record<Attack, (volley: Volley) => Point[]> = {
  shot: (volley) => launch(volley, volley.first, volley.first.id),
  disc: (volley) => launch(volley, volley.first, volley.first.id),
  lob: (volley) => launch(volley, placeAfter(volley.siege, volley.first, SHOTS.lob), null),
  beam: (volley) => strike(volley, [volley.first]),
  pulse: (volley) => strike(volley, volley.inRange),
  jet: (volley) =>
    strike(
      volley,
      volley.inRange.filter((raider) => inJet(volley, raider)),
    ),
  arc: (volley) => {
    const { foremost, def, damage } = volley;
    const targets = foremost(def.targets ?? 1);
    return strike({ ...volley, damage: splitDamage(damage, targets.length, def.splitEfficiency ?? 0) }, targets);
  },
};

function strike({ siege, tower, def, damage }: Volley, targets: Raider[]): Raider[] {
  for (const raider of targets) hit(siege, raider, damage, def, tower.id);
  return targets;
}

function launch({ siege, tower, damage }: Volley, goal: Point, quarry: number | null): Point[] {
  const { id, kind, x, y } = tower;
  siege.missiles.push({
    id: siege.nextId++,
    kind,
    tower: id,
    x,
    y,
    damage,
    quarry,
    start: spot(tower),
    goal: spot(goal),
    age: 0,
    struck: [],
  });
  return [goal];
}

function inJet({ tower, first }: Volley, raider: Raider): boolean {
  const [aimX, aimY] = [first.x - tower.x, first.y - tower.y];
  const [x, y] = [raider.x - tower.x, raider.y - tower.y];
  return x * aimX + y * aimY >= 0 && Math.abs(x * aimY - y * aimX) <= SHOTS.jetHalfWidth * distance(first, tower);
}

/** Where a raider will be along its way, if nothing changes its pace. */
function placeAfter(siege: Siege, raider: Raider, ticks: number): Point {
  if (siege.effects.bell > ticks) return raider;
  const { next, costs } = waysOf(siege, gaitOf(raider));
  let tiles = (speedOf(raider) * ticks) / TICKS_PER_SECOND;
  let [from, to, plot]: [Point, Point, Plot] = [raider, raider.goal, raider.to];
  while (tiles >= distance(from, to)) {
    tiles -= distance(from, to);
    const onward = next[plot] as Plot;
    if (onward === plot || costs[onward] !== MARCH.plotCost) return to;
    [from, to, plot] = [to, plotCentre(onward), onward];
  }
  const share = tiles / distance(from, to);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
