import { RAIDERS } from '../../content/siege/raiders';
import { fullShield } from '../../sim/siege/raiders';
import type { Raider } from '../../sim/siege/state';
import { FIRE } from '../effects/bursts';
import { Shape } from '../effects/sprites';
import type { Figure } from './crowd';
import { CLEARANCE } from './heights';
import type { Easel } from './paint/easel';
import { DANGER, ICE, SHIELD, STEAM, VENOM } from './paint/inks';
import { Mark, RIM } from './paint/marks';

/**
 * Each state has a shape of its own: a star of ice underfoot, flames, rising bubbles, a dome. They follow from the time
 * alone, so a crowd of them takes nothing from the particles. They shrink as the field gets `crowded`.
 */
export function drawAilments(
  raider: Raider,
  figure: Figure,
  frozen: number,
  crowded: number,
  time: number,
  { air, marks }: Easel,
): void {
  const { x, y: z, lift, veil, parry } = figure;
  const { id, heading } = raider;
  const { radius } = RAIDERS[raider.kind];
  const alpha = 1 - veil;
  const top = lift + radius * 1.2;
  const size = 1 - 0.3 * crowded;

  if (raider.slow.ticks > 0 || frozen > 0)
    marks.paint(
      Mark.flake,
      x,
      lift + CLEARANCE,
      z,
      radius * (3.7 - 0.8 * crowded) + RIM,
      ICE,
      alpha * (1 - 0.4 * crowded),
      id,
    );
  for (let i = 0; i < 2 && raider.burn.ticks > 0; i++) {
    const rise = (time * 2.3 + i / 2 + id * 0.37) % 1;
    const aside = radius * 0.4 * Math.sin(id + i * 3);
    air.paint(
      Shape.flame,
      x + aside,
      top + rise * 0.7,
      z,
      size * (0.35 + radius * 1.1) * (1 - rise * 0.6),
      FIRE,
      alpha * 1.3 * Math.sin(Math.PI * Math.sqrt(rise)),
      id + i + time,
    );
  }
  for (let i = 0; i < 3 && raider.poison.ticks > 0; i++) {
    const rise = (time * 0.9 + i / 3 + id * 0.37) % 1;
    const aside = radius * 0.8 * Math.sin(id + i * 2.1);
    air.paint(Shape.bubble, x + aside, top + rise, z, size * (0.22 + 0.26 * rise), VENOM, alpha * 5 * (1 - rise));
  }
  if (raider.shield > 0) {
    const strength = 0.3 + (0.4 * raider.shield) / fullShield(raider.wave);
    air.paint(
      Shape.bubble,
      x,
      lift + 0.45,
      z,
      radius * (3.1 + 0.4 * parry),
      SHIELD,
      alpha * (strength + 0.8 * parry),
      time,
    );
  }
  if (raider.climbing) air.paint(Shape.glow, x, top, z, radius * 4, DANGER, alpha * (0.7 + 0.3 * Math.sin(time * 12)));
  for (let i = 0; i < 8 && raider.charging > 0; i++) {
    const back = (time * 3 + i / 8) % 1;
    const [behind, aside] = [radius + back * 2.6, i % 2 ? 0.55 : -0.55];
    const [east, south] = [-heading.x * behind + heading.y * aside, -heading.y * behind - heading.x * aside];
    const burning = back < 0.45;
    air.paint(
      burning ? Shape.flame : Shape.puff,
      x + east,
      0.5 + back * 0.5,
      z + south,
      1 + back,
      burning ? FIRE : STEAM,
      alpha * (1.1 - back),
      i,
    );
  }
}
