import { Color, MathUtils } from 'three';
import { SHOTS } from '../../content/siege/towers';
import { TICKS_PER_SECOND } from '../../content/time';
import { distance } from '../../sim/geometry';
import type { Missile, Siege } from '../../sim/siege/state';
import { FIRE, SPARK } from '../effects/bursts';
import { Shape } from '../effects/sprites';
import { CLEARANCE, HULL_HEIGHT } from './heights';
import type { Easel } from './paint/easel';
import { GOLD, SHADE, STEAM, TOWER_INKS, VENOM } from './paint/inks';
import { Mark } from './paint/marks';
import type { Turrets } from './turrets';

const IRON = new Color('#1b1c22');
/** Tiles that a bomb rises above the line from its mortar to its goal. */
const ARC = 3.2;
const BOMB_TRAIL = { puffs: 7, share: 0.035 };
/** Tiles from a tower's middle within which a shot is still in the barrel. */
const BARREL = 0.8;

/** The towers' shots in flight. */
export function drawMissiles(siege: Siege, blend: number, time: number, turrets: Turrets, easel: Easel): void {
  for (const missile of siege.missiles) {
    const height = missile.struck.length > 0 ? HULL_HEIGHT : (turrets.muzzleHeightOf(missile.tower) ?? HULL_HEIGHT);
    if (missile.quarry === null) drawBomb(missile, blend, height, easel);
    else drawShot(missile, blend, height, time, easel);
  }
}

function drawBomb({ start, goal, age }: Missile, blend: number, height: number, { air, ground, marks }: Easel): void {
  const flown = Math.max(0, age - 1 + blend) / SHOTS.lob;
  marks.paint(Mark.dashed, goal.x, CLEARANCE, goal.y, 2.2 - flown, TOWER_INKS.mortar, flown);
  for (let back = BOMB_TRAIL.puffs; back >= 0; back--) {
    const share = flown - back * BOMB_TRAIL.share;
    if (share < 0) continue;
    const x = MathUtils.lerp(start.x, goal.x, share);
    const y = (height + 4 * ARC * share) * (1 - share);
    const z = MathUtils.lerp(start.y, goal.y, share);
    if (back > 1) air.paint(Shape.puff, x, y, z, 0.4 + back * 0.07, STEAM, 0.7 - back * 0.08, back);
    else if (back === 1) air.paint(Shape.flame, x, y, z, 0.7, FIRE, 1.2, share * 20);
    else {
      air.paint(Shape.glow, x, y, z, 1.4, FIRE, 1);
      air.paint(Shape.shade, x, y, z, 0.52, IRON, 3);
      ground.paint(Shape.shade, x, 0.03, z, 0.7, SHADE, 0.5);
    }
  }
}

function drawShot(missile: Missile, blend: number, height: number, time: number, { strokes, air, signs }: Easel): void {
  const { kind, start } = missile;
  const isDisc = kind === 'ricochet';
  const whole = distance(missile, start);
  const flown = whole - ((1 - blend) * (isDisc ? SHOTS.discSpeed : SHOTS.speed)) / TICKS_PER_SECOND;
  const hidden = missile.struck.length > 0 ? 0 : BARREL;
  if (whole === 0 || flown < hidden) return;
  const [east, south] = [(missile.x - start.x) / whole, (missile.y - start.y) / whole];
  const drop = (height - HULL_HEIGHT) / (whole + distance(missile, missile.goal));
  const tail = Math.max(hidden, flown - (isDisc ? 2.2 : 1.5));
  const [x, y, z] = [start.x + east * flown, height - drop * flown, start.y + south * flown];
  strokes.moveTo(start.x + east * tail, height - drop * tail, start.y + south * tail);
  if (isDisc) {
    strokes.lineTo(x, y, z, 0.5, TOWER_INKS.ricochet, 0.6, 0);
    signs.paint(Mark.saw, x, y, z, 1.25, TOWER_INKS.ricochet, 1, time * 22);
  } else if (kind === 'dart') strokes.lineTo(x, y, z, 0.2, VENOM, 1.2, 0.1);
  else {
    strokes.lineTo(x, y, z, 0.3, GOLD, 1.1, 0);
    air.paint(Shape.shade, x, y, z, 0.4, SPARK, 2);
  }
}
