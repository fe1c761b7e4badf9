import { Color, MathUtils, Vector3 } from 'three';
import { TOWERS } from '../../content/siege/towers';
import type { Point } from '../../content/stage';
import { seconds } from '../../content/time';
import { fittingOf, rangeOf } from '../../sim/siege/fittings';
import type { News } from '../../sim/siege/news';
import { within } from '../../sim/siege/raiders';
import type { Raider, Siege, Tower } from '../../sim/siege/state';
import { grain } from '../dice';
import { Shape } from '../effects/sprites';
import type { Wardrobe } from '../wardrobe';
import { CLEARANCE, footOf, TOWER_HEIGHT } from './heights';
import { crossOut } from './omens';
import type { Easel } from './paint/easel';
import { GOLD, SHADE, TOWER_INKS } from './paint/inks';
import { Mark, RIM } from './paint/marks';
import { TowerBatches, type TowerPose } from './tower-batches';
import { turnTowards, yawAlong } from './turning';
import { drawVolley, type Volley } from './volleys';

const SOOT = new Color('#26262b');
/** The share of the way to its target that a head turns in a tick. It makes the rest at once as it fires. */
const TURN = 1 / seconds(0.1);
/** Radians a tick, for a tower that strikes all round. */
const SPIN = 0.5 / seconds(1);
/** Tiles beyond its range at which a tower turns to meet a raider, and ticks between its looks for one. */
const WATCH = { beyond: 1.5, every: seconds(0.2) };
/** Rates, a second, at which these die away or are reached. */
const FADE = { recoil: 4.5, flash: 7, doused: 6, range: 3.2 };

/** What the picture remembers of a tower. */
interface Turret extends TowerPose, Volley {
  tower: Tower;
  quarry: Raider | undefined;
  /** The range that is shown, which trails the true one as the weather changes it. */
  ring: number;
}

/** The towers: each follows its last target, recoils, and shows its own last volley. */
export class Turrets {
  readonly batches: TowerBatches;
  private readonly turrets = new Map<number, Turret>();
  private refits = -1;

  constructor(wardrobe: Wardrobe) {
    this.batches = new TowerBatches(wardrobe);
  }

  open(): void {
    this.turrets.clear();
    this.refits = -1;
  }

  observe(siege: Siege): void {
    if (siege.refits !== this.refits) this.muster(siege);
    for (const news of siege.news) if (news.type === 'towerFired') this.fire(siege, news);
    for (const turret of this.turrets.values()) this.track(siege, turret);
  }

  advance(siege: Siege, elapsed: number): void {
    for (const turret of this.turrets.values()) {
      const { tower } = turret;
      turret.age += elapsed;
      turret.recoil = Math.max(0, turret.recoil - elapsed * FADE.recoil);
      turret.flash = Math.max(0, turret.flash - elapsed * FADE.flash);
      turret.doused = MathUtils.damp(turret.doused, Math.sign(tower.doused), FADE.doused, elapsed);
      turret.ring = MathUtils.damp(turret.ring, rangeOf(siege, tower), FADE.range, elapsed);
    }
  }

  /** The height from which a tower's shots leave. A tower that was sold has none. */
  muzzleHeightOf(tower: number): number | undefined {
    return this.turrets.get(tower)?.muzzle.y;
  }

  update(siege: Siege, time: number, easel: Easel): void {
    this.batches.empty();
    for (const turret of this.turrets.values()) {
      const { tower, aim, ring } = turret;
      const { kind, x, y: z } = tower;
      const foot = footOf(tower);
      const { height, reach } = this.batches.muzzleOf(kind);
      turret.muzzle.set(x - Math.sin(aim) * reach, foot + height, z - Math.cos(aim) * reach);
      this.batches.put(kind, x, foot, z, turret);
      if (!tower.raised) easel.ground.paint(Shape.shade, x, 0.02, z, 3, SHADE, 0.55);
      drawVolley(kind, turret, time, easel);

      const change = Math.abs(ring - rangeOf(siege, tower));
      if (change > 0.05)
        easel.signs.paint(Mark.dashed, x, CLEARANCE, z, 2 * ring + RIM, TOWER_INKS[kind], Math.min(0.55, change));
      if (tower.doused > 0) {
        drawSmoke(tower, time, easel);
        crossOut(tower, 1, easel);
      } else if (fittingOf(siege, tower).damageFactor > 1) drawMotes(tower, time, easel);
    }
  }

  private muster(siege: Siege): void {
    this.refits = siege.refits;
    for (const [id, { tower }] of this.turrets) if (!siege.towers.includes(tower)) this.turrets.delete(id);
    for (const tower of siege.towers) {
      const turret = this.turrets.get(tower.id) ?? createTurret(siege, tower);
      turret.level = tower.level;
      turret.ring = rangeOf(siege, tower);
      this.turrets.set(tower.id, turret);
    }
  }

  private fire(siege: Siege, { tower, range, targets }: Extract<News, { type: 'towerFired' }>): void {
    const turret = this.turrets.get(tower);
    const [first] = targets;
    if (!turret || !first) return;
    Object.assign(turret, { range, targets, age: 0, recoil: 1, flash: 1 });
    if (strikesAllRound(turret.tower)) return;
    turret.quarry = nearest(siege, first, WATCH.beyond);
    turret.aim = yawAmong(targets, turret.tower);
  }

  private track(siege: Siege, turret: Turret): void {
    const { tower, quarry } = turret;
    if (tower.doused > 0) return;
    const sight = turret.ring + WATCH.beyond;
    if (strikesAllRound(tower)) turret.aim += SPIN;
    else if (quarry && quarry.health > 0 && within(quarry, tower, sight))
      turret.aim = turnTowards(turret.aim, yawAlong(quarry.x - tower.x, quarry.y - tower.y), TURN);
    else if ((siege.tick + tower.id) % WATCH.every === 0) turret.quarry = nearest(siege, tower, sight);
  }
}

/** It begins facing the nearest gate. */
function createTurret({ stage }: Siege, tower: Tower): Turret {
  const gap = ({ x, y }: Point): number => Math.hypot(x - tower.x, y - tower.y);
  const gate = stage.gates.reduce((best, other) => (gap(other) < gap(best) ? other : best));
  return {
    ...{ tower, quarry: undefined, ring: 0 },
    ...{ aim: yawAlong(gate.x - tower.x, gate.y - tower.y), level: 1, recoil: 0, flash: 0, doused: 0, ghost: 0 },
    ...{ muzzle: new Vector3(), range: 0, targets: [], age: Infinity },
  };
}

/** A jet of flame goes through the middle of all that it burns. Other guns have one target. */
function yawAmong(targets: readonly Point[], from: Point): number {
  let east = 0;
  let south = 0;
  for (const { x, y } of targets) {
    east += x - from.x;
    south += y - from.y;
  }
  return yawAlong(east, south);
}

function strikesAllRound({ kind }: Tower): boolean {
  return TOWERS[kind].attack === 'pulse' || TOWERS[kind].attack === 'arc';
}

function nearest({ raiders }: Siege, to: Point, tiles: number): Raider | undefined {
  let found: Raider | undefined;
  let least = tiles * tiles;
  for (const raider of raiders) {
    const gap = (raider.x - to.x) ** 2 + (raider.y - to.y) ** 2;
    if (gap > least) continue;
    least = gap;
    found = raider;
  }
  return found;
}

function drawSmoke(tower: Tower, time: number, { air }: Easel): void {
  for (let i = 0; i < 5; i++) {
    const rise = (time * 0.6 + i / 5 + grain(tower.id, 0)) % 1;
    const height = footOf(tower) + TOWER_HEIGHT + rise * 1.8;
    air.paint(
      Shape.puff,
      tower.x + rise * 0.8,
      height,
      tower.y,
      0.9 + rise * 1.2,
      SOOT,
      0.8 * Math.sin(rise * Math.PI),
      i,
    );
  }
}

/** Two sparks circle a tower that a mast strengthens. */
function drawMotes(tower: Tower, time: number, { air }: Easel): void {
  for (let i = 0; i < 2; i++) {
    const angle = time * 1.8 + tower.id + i * Math.PI;
    air.paint(
      Shape.star,
      tower.x + Math.sin(angle) * 0.85,
      footOf(tower) + 0.7,
      tower.y + Math.cos(angle) * 0.85,
      0.42,
      GOLD,
      1.2,
    );
  }
}
