import { Color } from 'three';
import type { BossKind } from '../../content/siege/names';
import { RAIDERS } from '../../content/siege/raiders';
import type { Point } from '../../content/stage';
import { distance } from '../../sim/geometry';
import type { News } from '../../sim/siege/news';
import { plotAt } from '../../sim/siege/plots';
import { isBoss } from '../../sim/siege/raiders';
import type { Siege } from '../../sim/siege/state';
import { above, type Bursts, FIRE, SMOKE, SPARK } from '../effects/bursts';
import { Shape } from '../effects/sprites';
import type { Flourishes } from './flourishes';
import { CLEARANCE, floorOf, HULL_HEIGHT } from './heights';
import { DOUSE } from './omens';
import { DANGER, GOLD, ICE, MEND, SHIELD, STEAM, TOWER_INKS, WHITE } from './paint/inks';
import type { Takings } from './takings';

const WRECKAGE = new Color('#4a3632');
const DEEP = new Color('#0b3f66');
const SCORCH = new Color('#15110e');

export interface Stagehands {
  bursts: Bursts;
  flourishes: Flourishes;
  takings: Takings;
}

/** Shows a piece of news, and returns how hard it kicks a camera beside it. Only what is rare kicks at all. */
export function react(siege: Siege, news: News, { bursts, flourishes, takings }: Stagehands): number {
  const { at } = news;
  switch (news.type) {
    case 'built':
    case 'levelled':
    case 'sold': {
      const ink = news.type === 'built' ? TOWER_INKS[news.kind] : GOLD;
      flourishes.add(news.type, at, floorOf(siege, plotAt(at)) + CLEARANCE, 2, ink);
      if (news.type === 'sold') takings.add(at, news.scrap);
      return 0;
    }
    case 'struck':
      if (news.radius > 0) {
        flourishes.add('wave', at, CLEARANCE, news.radius, TOWER_INKS[news.kind]);
        burst(bursts, at, news.radius * 0.55);
      } else bursts.sparks(above(at, HULL_HEIGHT), ration(bursts, 4), 6, TOWER_INKS[news.kind]);
      return 0;
    case 'blast':
      bursts.flash(above(at, HULL_HEIGHT), news.radius * 0.8);
      bursts.sparks(above(at, HULL_HEIGHT), ration(bursts, 9), 8);
      return 0;
    case 'discCaught':
      flourishes.add('caught', at, 0, 0, TOWER_INKS.ricochet);
      bursts.sparks(above(at, 1), ration(bursts, 8), 5, WHITE);
      return 0;
    case 'executed':
      flourishes.add('executed', at, 0, 0, TOWER_INKS.sniper);
      return 0;
    case 'shieldHit':
      if (news.left === 0) bursts.sparks(above(at, 1), ration(bursts, 14), 7, SHIELD);
      return 0;
    case 'repaired':
      flourishes.add('mended', at, CLEARANCE, news.radius, MEND);
      return 0;
    case 'raiderArrived':
      bursts.puffs(above(at, 0.3), ration(bursts, 1), 1, STEAM, 0.5, 0.3);
      return 0;
    case 'raiderFired': {
      const share = 0.8 / Math.max(1, distance(at, news.towards));
      const mouth = { x: at.x + (news.towards.x - at.x) * share, y: at.y + (news.towards.y - at.y) * share };
      if (ration(bursts, 1) > 0) bursts.flash(above(mouth, 0.6), 0.6, FIRE);
      return 0;
    }
    case 'raiderDestroyed':
      takings.add(at, news.scrap);
      if (siege.news.some((other) => other.type === 'sank' && distance(other.at, at) === 0)) return 0;
      if (isBoss(news.kind)) {
        bursts.explosion(at, 2);
        flourishes.add('wave', at, CLEARANCE, 6, SPARK);
        return 1;
      }
      burst(bursts, at, RAIDERS[news.kind].radius * 1.3);
      bursts.rubble(above(at, HULL_HEIGHT), ration(bursts, RAIDERS[news.kind].radius * 8), 4, WRECKAGE);
      return 0;
    case 'enraged':
      flourishes.add('wave', at, CLEARANCE, 1.6, DANGER);
      return 0;
    case 'rammed':
      bursts.sparks(above(at, HULL_HEIGHT), ration(bursts, 10), 7);
      return 0;
    case 'bossArrived':
      flourishes.add('wave', at, CLEARANCE, 7, DANGER);
      bursts.puffs(above(at, 0.5), 10, 2, SMOKE, 1.2, 0.4);
      return 0.8;
    case 'bossStruck':
      if (news.kind === 'douser') flourishes.add('doused', at, CLEARANCE, news.radius, DOUSE);
      else flourishes.add('wave', at, CLEARANCE, news.radius + 0.6, DANGER);
      return strike(bursts, news.kind, at, news.radius);
    case 'waveBegan':
      for (const gate of siege.stage.gates) flourishes.add('wave', gate, CLEARANCE, 3, DANGER);
      return 0;
    case 'waveCleared':
      takings.add(siege.beacon, news.scrap);
      return 0;
    case 'promoted':
    case 'cardPicked':
      for (const tank of siege.players)
        if (tank.status === 'active') flourishes.add('levelled', tank, CLEARANCE, 2, GOLD);
      return 0;
    case 'sank':
      flourishes.add('sank', at, CLEARANCE, 1.5, DEEP);
      bursts.sparks(above(at, 0), ration(bursts, 16), 7, ICE);
      bursts.puffs(above(at, 0.2), ration(bursts, 2), 0.9, WHITE, 0.7, 0.4);
      return 0;
    case 'pressFell':
      flourishes.add('built', at, CLEARANCE, 2.4, SPARK);
      bursts.sparks(above(at, 0.2), ration(bursts, 16), 11);
      return 0.2;
    // Towers, bosses, the weather and the river show these from the state.
    case 'towerFired':
    case 'bossWarned':
    case 'stormBegan':
    case 'froze':
    case 'iceCracked':
    case 'thawed':
    case 'medalEarned':
      return 0;
  }
}

/** Fewer particles as the air fills, and none once it is half full, which leaves the tanks' own explosions their room. */
function ration(bursts: Bursts, count: number): number {
  return Math.max(0, Math.round(count * (2 * bursts.air.room - 1)));
}

/** A small, short explosion, as there may be dozens in a second. */
function burst(bursts: Bursts, point: Point, size: number): void {
  if (ration(bursts, 4) === 0) return;
  const at = above(point, HULL_HEIGHT);
  bursts.puffs(above(point, 0.9), ration(bursts, 2), size * 1.5, SMOKE, 0.8, 0.25);
  bursts.flames(at, ration(bursts, 2), size * 1.7);
  bursts.flames(at, ration(bursts, 6), size * 0.9, size * 8);
  bursts.flash(at, size * 1.5);
  bursts.sparks(at, ration(bursts, 10 * size), size * 12);
  if (bursts.marks.room < 0.5) return;
  const across = size * 2.6;
  bursts.marks.emit({
    shape: Shape.puff,
    colour: SCORCH,
    at: above(point, 0.015),
    life: 9,
    size: [across, across],
    alpha: 0.3,
    angle: bursts.dice(0, 6),
  });
}

function strike(bursts: Bursts, kind: BossKind, at: Point, radius: number): number {
  if (kind === 'bombard') {
    bursts.explosion(at, radius * 0.7);
    return 0.9;
  }
  const spray = kind === 'douser';
  bursts.puffs(above(at, 0.6), ration(bursts, spray ? 18 : 6), radius * 0.8, spray ? ICE : STEAM, 0.9, 0.4);
  bursts.sparks(above(at, 1), ration(bursts, spray ? 50 : 16), radius * 5, spray ? DOUSE : FIRE);
  return kind === 'juggernaut' ? 0.5 : 0;
}
