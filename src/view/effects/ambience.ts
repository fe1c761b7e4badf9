import { Color, MathUtils, type Vector3 } from 'three';
import { BEACON } from '../../content/rules';
import { isHidden } from '../../sim/cover';
import { ahead } from '../../sim/geometry';
import type { Game, Hull } from '../../sim/state';
import { isOver } from '../../sim/step';
import { grain } from '../dice';
import { yawOf } from '../field/tanks';
import { above, type Bursts, SMOKE } from './bursts';
import { Shape, type Sprites } from './sprites';

const TREAD = new Color('#1d1710');
const FLAKE = new Color('#ffffff');
/** Ticks between one puff or track mark and the next. */
const BEAT = 8;
const FLAKES = 360;
/** Tiles across the box of snow that travels with the camera. */
const FLURRY = 34;

/** What goes on for as long as its cause does: track marks, dust, burning drums and a damaged beacon's smoke and fire. */
export function smoulder(game: Game, tick: number, bursts: Bursts, dust: Color): void {
  if (tick % BEAT !== 0) return;
  if (!isOver(game)) {
    for (const hull of game.players) if (churns(game, hull)) churn(hull, tick, bursts, dust);
    for (const hull of game.enemies) if (churns(game, hull)) churn(hull, tick, bursts, dust);
    for (const fuse of game.fuses) {
      bursts.flames(above(fuse, 0.9), 2, 0.6);
      bursts.sparks(above(fuse, 0.9), 2, 5);
    }
  }
  if (game.beacon.lamps < BEACON.lamps && tick % (3 * BEAT) === 0) {
    bursts.puffs(above(game.beacon, 1.6), 1, 0.8, SMOKE, 2, 0.14 * (BEACON.lamps - game.beacon.lamps));
  }
  if (game.beacon.lamps === 0) bursts.flames(above(game.beacon, 0.9), 3, 1.6, 2);
}

function churns({ field }: Game, hull: Hull): boolean {
  return (hull.velocity.x !== 0 || hull.velocity.y !== 0) && !isHidden(field, hull);
}

function churn(hull: Hull, tick: number, bursts: Bursts, dust: Color): void {
  bursts.marks.emit({
    shape: Shape.tread,
    colour: TREAD,
    at: above(hull, 0.012),
    life: 8,
    size: [1.5, 1.5],
    alpha: 0.2,
    angle: yawOf(hull.facing),
  });
  if (tick % (2 * BEAT) === 0) bursts.puffs(above(ahead(hull, hull.facing, -0.8), 0.12), 1, 0.8, dust, 0.7, 0.28);
}

/** Each flake's place follows from the time alone, so snow keeps no state. */
export function drawSnow(canvas: Sprites, focus: Vector3, time: number): void {
  const wrap = (value: number, middle: number): number =>
    middle + MathUtils.euclideanModulo(value - middle, FLURRY) - FLURRY / 2;
  for (let i = 0; i < FLAKES; i++) {
    const x = wrap(grain(i, 1) * FLURRY + time * 0.7 + Math.sin(time + i) * 0.3, focus.x);
    const y = MathUtils.euclideanModulo(grain(i, 2) * 7 - time * (0.7 + grain(i, 4) * 0.5), 7);
    canvas.paint(Shape.shade, x, y, wrap(grain(i, 3) * FLURRY, focus.z), 0.075, FLAKE, 0.85);
  }
}
