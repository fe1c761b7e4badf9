import { type Color, MathUtils, Vector3 } from 'three';
import { KNACKS } from '../../../content/weapons/weapons';
import { ahead } from '../../../sim/geometry';
import { above } from '../../effects/bursts';
import { Shape } from '../../effects/sprites';
import { yawOf } from '../../field/tanks';
import type { Brushes } from '../paint/brushes';
import { Glyph } from '../paint/glyphs';
import { DUST, WHITE } from '../paint/inks';
import { Swath } from '../paint/swaths';
import { type Aim, along, type Look, shockwave } from './look';

const LANE = KNACKS.formatter_9000.halfWidth;
/** Seconds in which the wipe runs to the end of its lane, and in which a part of the lane then clears. */
const WIPE = { runs: 0.22, clears: 0.6 };

/** Light that is drawn into a muzzle. */
function gather(brushes: Brushes, ink: Color, muzzle: Vector3, charge: number): void {
  brushes.glow(muzzle, 0.6 + 1.3 * charge, ink, 0.4 + 0.6 * charge);
  for (let mote = 0; mote < 7 && !brushes.calm; mote++) {
    const left = 1 - ((charge * 2.5 + mote / 7) % 1);
    const out = new Vector3().setFromSphericalCoords(left, 0.5 + mote * 0.3, mote * 2.4);
    brushes.line(
      muzzle.clone().addScaledVector(out, 1.3),
      out.multiplyScalar(0.8).add(muzzle),
      0.09,
      ink,
      1.2 - left,
      0,
    );
  }
}

/** Dashes on the ground, where a charge will go. */
function sight(brushes: Brushes, ink: Color, aim: Aim, aside: number, alpha: number): void {
  for (let tiles = 1.2; tiles < aim.reach - 0.5; tiles++)
    brushes.line(along(aim, tiles, aside, 0.05), along(aim, tiles + 0.5, aside, 0.05), 0.09, ink, alpha);
}

/** The weapons that charge. */
export const HEAVY = {
  /** A beam in a twist of fibres. */
  fiber_optic_laser: {
    kick: 0.14,
    charging(brushes, ink, aim, charge) {
      gather(brushes, ink, aim.muzzle, charge);
      sight(brushes, ink, aim, 0, 0.2 + 0.5 * charge);
    },
    fired(brushes, ink, aim) {
      const { muzzle } = aim;
      const end = along(aim, aim.reach);
      const length = muzzle.distanceTo(end);
      const right = along(aim, 0, 1).sub(along(aim, 0));
      const point = new Vector3();
      brushes.flash(muzzle, 0.9, ink);
      brushes.flash(end, 0.8, ink);
      brushes.bursts.sparks(end, 12, 7, ink);
      brushes.flare(0.38, (spent) => {
        const left = 1 - spent * spent;
        brushes.line(muzzle, end, 0.42 * left, ink, 1.3 * left);
        for (const strand of [0, Math.PI]) {
          brushes.strokes.moveTo(muzzle.x, muzzle.y, muzzle.z);
          for (let tiles = 0.3; tiles < length; tiles += 0.3) {
            const [turn, wide] = [strand + tiles * 2.6 - brushes.time * 14, 0.24 + 0.2 * spent];
            point.lerpVectors(muzzle, end, tiles / length).addScaledVector(right, wide * Math.cos(turn));
            brushes.strokes.lineTo(
              point.x,
              point.y + wide * Math.sin(turn),
              point.z,
              0.08 * brushes.loom,
              ink,
              0.8 * left,
            );
          }
        }
      });
    },
    struck(brushes, ink, at) {
      brushes.flare(0.3, (spent) =>
        brushes.canvases.tracer.paint(Shape.ring, at.x, at.y, at.z, 0.7 + 1.3 * spent, ink, 1.5 * (1 - spent)),
      );
      brushes.bursts.sparks(at, 8, 7, ink);
    },
  },
  /** A small sun in a cage, and the heaviest blast. */
  kernel_cannon: {
    kick: 0.35,
    charging(brushes, ink, { muzzle }, charge) {
      gather(brushes, ink, muzzle, charge);
      brushes.glyph(Glyph.core, muzzle, 1.3 - 0.7 * charge, ink, charge, brushes.time * 3);
    },
    fired(brushes, ink, { muzzle }) {
      brushes.flash(muzzle, 1.3, ink);
      brushes.bursts.puffs(muzzle, 4, 1, DUST, 0.6, 0.3);
    },
    flying(brushes, ink, { behind }) {
      const core = behind(0);
      const { tracer, ground } = brushes.canvases;
      brushes.line(behind(2.6), behind(0.3), 0.6, ink, 0.7, 0);
      brushes.glow(core, 2.4, ink, 0.9);
      tracer.paint(Shape.shade, core.x, core.y, core.z, 0.95, ink, 1.5);
      tracer.paint(Shape.shade, core.x, core.y, core.z, 0.6, WHITE, 1.5);
      ground.paint(Shape.glow, core.x, 0.04, core.z, 3, ink, 0.7);
      brushes.glyph(Glyph.core, core, 1.1, ink, 1, brushes.time * 8);
    },
    struck(brushes, ink, at) {
      brushes.flare(0.3, (spent) => brushes.glyph(Glyph.core, at, 1.1 + 1.5 * spent, ink, 0.7 * (1 - spent) ** 2));
    },
    burst(brushes, ink, at, radius) {
      shockwave(brushes, Swath.shock, ink, at, radius, 0.65);
      if (brushes.calm) brushes.flash(above(at, 0.6), 2, ink);
      else brushes.bursts.explosion(at, 1);
    },
  },
  /** Bursts between brackets, which end in a tick when they build. */
  supreme_compiler: {
    kick: 0.1,
    charging(brushes, ink, { muzzle }, charge) {
      gather(brushes, ink, muzzle, charge);
      for (let chamber = 0; chamber < 3; chamber++) {
        const turn = brushes.time * 5 + (chamber * 2 * Math.PI) / 3;
        const at = new Vector3().setFromCylindricalCoords(0.55, turn, 0.1).add(muzzle);
        brushes.glyph(Glyph.block, at, 0.3, ink, MathUtils.clamp((charge * 3 - chamber) * 3, 0, 1));
      }
    },
    fired(brushes, ink, { muzzle }) {
      brushes.flash(muzzle, 0.8, ink);
    },
    flying(brushes, ink, { behind }) {
      const head = behind(0);
      brushes.line(behind(2.2), head, 0.4, ink, 0.9, 0);
      brushes.glow(head, 1.6, ink, 0.8);
      brushes.glyph(Glyph.block, head, 0.36, WHITE, 1, Math.PI / 4);
      brushes.bracket(head, 0.36, 0.6, ink);
    },
    struck(brushes, ink, at) {
      brushes.flash(at, 0.8, ink);
      shockwave(brushes, Swath.shock, ink, { x: at.x, y: at.z }, KNACKS.supreme_compiler.radius, 0.3);
    },
    burst(brushes, ink, at, radius) {
      shockwave(brushes, Swath.build, ink, at, radius, 0.7);
      brushes.flash(above(at, 0.7), 1.9, ink);
      brushes.shower([Glyph.bracket, Glyph.block], above(at, 0.7), 10, 10, ink, 0.4);
      brushes.flare(0.7, (spent) => brushes.glyph(Glyph.tick, above(at, 2), 1.1, ink, 3 * (1 - spent)));
    },
  },
  /** A head runs down the lane, and the sectors behind it go blank. What it touches turns to zeros. */
  formatter_9000: {
    kick: 0.55,
    charging(brushes, ink, aim, charge) {
      gather(brushes, ink, aim.muzzle, charge);
      for (const side of [-LANE, LANE]) sight(brushes, ink, aim, side, 0.25 + 0.55 * charge);
    },
    fired(brushes, ink, aim) {
      const { at, facing, reach, muzzle } = aim;
      const life = WIPE.runs + WIPE.clears;
      brushes.flash(muzzle, 1.4, ink);
      brushes.flare(life, (spent) => {
        const run = (spent * life) / WIPE.runs;
        for (let tiles = reach - LANE; tiles > LANE; tiles -= 2 * LANE) {
          const cleared = (spent * life - (WIPE.runs * (tiles - LANE)) / reach) / WIPE.clears;
          if (cleared < 0 || cleared > 1) continue;
          // Past 1, the strength only tells one square's pattern from the next.
          const strength = cleared > 0.7 ? (1 - cleared) / 0.3 : 1 + tiles;
          brushes.swath(Swath.sectors, cleared, ahead(at, facing, tiles), 0.1, LANE, ink, strength, yawOf(facing));
        }
        const head = Math.min(1, run) * reach;
        const alpha = MathUtils.clamp(2.2 - run, 0, 1);
        for (const side of [-LANE, LANE]) {
          brushes.line(muzzle, along(aim, head, side, 0.1), 0.16, ink, alpha * 0.8);
          brushes.line(along(aim, head, side, 0.1), along(aim, head, side, 1.5), 0.2, ink, alpha);
        }
        for (const height of [0.1, 0.8, 1.5])
          brushes.line(along(aim, head, -LANE, height), along(aim, head, LANE, height), 0.24, ink, alpha);
      });
    },
    struck(brushes, ink, at) {
      brushes.shower([Glyph.zero], at, 4, 7, ink, 0.5);
    },
  },
} satisfies Record<string, Look>;
