import { Color } from 'three';
import { WAVE } from '../../content/rules';
import { TICKS_PER_SECOND } from '../../content/time';
import { HEADINGS } from '../../sim/geometry';
import { cycle } from '../../sim/lists';
import type { Game } from '../../sim/state';
import { isOver } from '../../sim/step';
import { type Canvases, Shape } from '../effects/sprites';
import type { Tanks } from './tanks';

const OURS = { glow: new Color('#ffae2b'), core: new Color('#fffbe0') };
const THEIRS = { glow: new Color('#ff1d12'), core: new Color('#ffc2b0') };
const TRAIL_BEADS = 12;
/** Seconds of flight that the trail covers. */
const TRAIL_TIME = 0.1;

/** Tracers, at the height of the barrel that fired them. They are drawn over walls, so that none is ever lost. */
export function drawShells(game: Game, blend: number, tanks: Tanks, { tracer, ground }: Canvases): void {
  for (const shell of game.shells) {
    const muzzle = tanks.muzzleOf(shell.owner) ?? { height: 0.7, reach: 1 };
    const heading = HEADINGS[shell.facing];
    const { glow, core } = shell.seat === null ? THEIRS : OURS;
    const size = shell.heavy ? 0.44 : 0.32;
    const lag = ((1 - blend) * shell.speed) / TICKS_PER_SECOND;
    for (let bead = TRAIL_BEADS; bead >= 0; bead--) {
      const back = lag + (bead / TRAIL_BEADS) * TRAIL_TIME * shell.speed;
      if (shell.flown - back < muzzle.reach) continue;
      const x = shell.x - heading.x * back;
      const z = shell.y - heading.y * back;
      const fade = 1 - bead / (TRAIL_BEADS + 1);
      tracer.paint(Shape.shade, x, muzzle.height, z, size * (0.5 + fade), glow, fade * 0.8);
      if (bead > 0) continue;
      tracer.paint(Shape.glow, x, muzzle.height, z, size * 4, glow, 0.7);
      tracer.paint(Shape.shade, x, muzzle.height, z, size, core, 1.4);
      ground.paint(Shape.glow, x, 0.03, z, 1.5, glow, 0.4);
    }
  }
}

/** The sparkle over a gate where an enemy is about to appear. */
export function drawWarnings(game: Game, time: number, { tracer, ground }: Canvases): void {
  if (isOver(game)) return;
  for (const arrival of game.arrivals) {
    const { x, y: z } = cycle(game.stage.gates, arrival.gate);
    const ripe = 1 - Math.max(0, arrival.wait) / WAVE.warning;
    ground.paint(Shape.ring, x, 0.06, z, 4 - 2 * ripe, THEIRS.glow, 0.3 + ripe * 0.7);
    ground.paint(Shape.glow, x, 0.06, z, 3.4, THEIRS.glow, ripe);
    for (let i = 0; i < 7; i++) {
      const rise = (time * 1.3 + i / 7) % 1;
      const dx = Math.sin(i * 2.4 + time * 3) * 0.6;
      const dz = Math.cos(i * 2.4 + time * 3) * 0.6;
      const colour = i % 2 ? THEIRS.core : THEIRS.glow;
      tracer.paint(Shape.star, x + dx, rise * 1.8, z + dz, 0.7 + ripe * 0.6, colour, 1 - rise);
    }
  }
}
