import { Color, MathUtils, type Vector3 } from 'three';
import type { TowerKind } from '../../content/siege/names';
import type { Point } from '../../content/stage';
import { grain } from '../dice';
import { FIRE, SPARK } from '../effects/bursts';
import { Shape } from '../effects/sprites';
import { CLEARANCE, HULL_HEIGHT } from './heights';
import type { Easel } from './paint/easel';
import { GOLD, STEAM, TOWER_INKS, VENOM, WHITE } from './paint/inks';
import { Mark, RIM } from './paint/marks';

const BOLT = new Color('#8a5cff');
const COLD = new Color('#5cc8ff');
/** Tiles along one kink of a bolt, and times a second that it strikes a new path. */
const KINK = { length: 0.55, rate: 24 };
const JET_FLAMES = 13;

/** A tower's last volley. Its picture follows from its age alone, so however fast the game runs, a tower shows one. */
export interface Volley {
  muzzle: Vector3;
  aim: number;
  range: number;
  targets: readonly Point[];
  /** Seconds. */
  age: number;
}

interface Look {
  /** Seconds. */
  life: number;
  /** `spent` goes from 0 to 1 over its life. */
  draw(volley: Volley, spent: number, time: number, easel: Easel): void;
}

const LOOKS: Record<TowerKind, Look> = {
  cannon: report(1.5, SPARK, 1),
  mortar: report(1.9, FIRE, 1.7),
  dart: report(0.8, VENOM, 0),
  ricochet: report(1, TOWER_INKS.ricochet, 0),
  frost: { life: 0.6, draw: drawFrost },
  beacon: { life: 0.8, draw: drawSignal },
  flame: { life: 0.42, draw: drawJet },
  tesla: { life: 0.3, draw: drawBolts },
  sniper: { life: 0.45, draw: drawTracer },
};

export function drawVolley(kind: TowerKind, volley: Volley, time: number, easel: Easel): void {
  const { life, draw } = LOOKS[kind];
  if (volley.age < life) draw(volley, volley.age / life, time, easel);
}

/** The flash and the smoke of a tower whose shot flies on by itself. */
function report(flash: number, ink: Color, smoke: number): Look {
  return {
    life: 0.5,
    draw({ muzzle: { x, y, z }, aim }, spent, _, { air }) {
      const drift = 0.5 * Math.sqrt(spent);
      const [east, south] = [-Math.sin(aim) * drift, -Math.cos(aim) * drift];
      if (smoke > 0)
        air.paint(Shape.puff, x + east, y + drift, z + south, smoke * (0.4 + drift), STEAM, 0.5 * (1 - spent), aim);
      const glare = 1 - spent * 4;
      if (glare <= 0) return;
      air.paint(Shape.glow, x, y, z, flash * 1.5, ink, glare);
      air.paint(Shape.star, x, y, z, flash, ink, 2 * glare, aim);
    },
  };
}

const spread = (spent: number): number => 1 - (1 - spent) ** 3;

function drawFrost({ muzzle: { x, y, z }, range, aim }: Volley, spent: number, _: number, { marks, air }: Easel): void {
  const radius = range * spread(spent);
  marks.paint(Mark.wave, x, CLEARANCE, z, 2 * radius + RIM, COLD, 0.8 * (1 - spent));
  air.paint(Shape.glow, x, y, z, 2.4, COLD, 1 - spent);
  for (let i = 0; i < 10; i++) {
    const angle = aim + (i * Math.PI) / 5;
    const height = MathUtils.lerp(y, 0.3, spread(spent));
    air.paint(
      Shape.star,
      x + Math.sin(angle) * radius,
      height,
      z + Math.cos(angle) * radius,
      0.7,
      WHITE,
      1.3 * (1 - spent),
      angle,
    );
  }
}

function drawSignal({ muzzle: { x, y, z }, range }: Volley, spent: number, _: number, { marks, air }: Easel): void {
  marks.paint(Mark.wave, x, CLEARANCE, z, 2 * range * spread(spent) + RIM, GOLD, 0.55 * (1 - spent));
  air.paint(Shape.star, x, y, z, 3, GOLD, 1.4 * (1 - spent), spent);
}

/** Flames stream by the clock, not by the volley, so that one volley runs into the next. */
function drawJet(
  { muzzle: { x, y, z }, aim, targets }: Volley,
  spent: number,
  time: number,
  { air, ground }: Easel,
): void {
  let length = 1;
  for (const target of targets) length = Math.max(length, Math.hypot(target.x - x, target.y - z) + 0.4);
  const [east, south] = [-Math.sin(aim), -Math.cos(aim)];
  const strength = Math.min(1, 3 * (1 - spent));
  for (let i = JET_FLAMES - 1; i >= 0; i--) {
    const flow = time * 30;
    const along = (i + (flow % 1)) / JET_FLAMES;
    const luck = grain(i - Math.floor(flow), x);
    const aside = (luck - 0.5) * 0.6 * along;
    air.paint(
      Shape.flame,
      x + east * along * length - south * aside,
      MathUtils.lerp(y, HULL_HEIGHT + 0.2, along),
      z + south * along * length + east * aside,
      0.45 + 1.15 * along,
      FIRE,
      strength * (1.25 - along ** 3),
      luck * 6,
    );
  }
  ground.paint(
    Shape.glow,
    x + east * length * 0.6,
    CLEARANCE,
    z + south * length * 0.6,
    length + 1.5,
    FIRE,
    0.55 * strength,
  );
}

/** One bolt from the globe to each target: a star, never a chain. */
function drawBolts(
  { muzzle: { x, y, z }, targets }: Volley,
  spent: number,
  time: number,
  { air, strokes, ground }: Easel,
): void {
  const strike = Math.floor(time * KINK.rate);
  const alpha = 1.6 * (1 - spent * spent);
  air.paint(Shape.glow, x, y, z, 2.8, BOLT, alpha);
  for (const target of targets) {
    const kinks = Math.max(3, Math.round(Math.hypot(target.x - x, target.y - z) / KINK.length));
    strokes.moveTo(x, y, z);
    for (let i = 1; i <= kinks; i++) {
      const along = i / kinks;
      const stray = i === kinks ? 0 : 0.6;
      strokes.lineTo(
        MathUtils.lerp(x, target.x, along) + stray * (grain(i, strike, target.x) - 0.5),
        MathUtils.lerp(y, HULL_HEIGHT, along),
        MathUtils.lerp(z, target.y, along) + stray * (grain(strike, i, target.y) - 0.5),
        0.3,
        BOLT,
        alpha,
      );
    }
    air.paint(Shape.star, target.x, HULL_HEIGHT + 0.3, target.y, 1.5, TOWER_INKS.tesla, alpha, strike);
    ground.paint(Shape.glow, target.x, CLEARANCE, target.y, 2.6, BOLT, 0.5 * alpha);
  }
}

function drawTracer({ muzzle: { x, y, z }, targets }: Volley, spent: number, _: number, { air, strokes }: Easel): void {
  const left = 1 - spent;
  air.paint(Shape.star, x, y, z, 2 * left, TOWER_INKS.sniper, 2 * left);
  for (const target of targets) {
    strokes.moveTo(x, y, z);
    strokes.lineTo(target.x, HULL_HEIGHT, target.y, 0.08 + 0.2 * left, TOWER_INKS.sniper, 1.5 * left, left);
    air.paint(Shape.star, target.x, HULL_HEIGHT + 0.3, target.y, 1.8 * left, WHITE, 2 * left, 0.8);
  }
}
