import { type Color, Vector3 } from 'three';
import { above } from '../../effects/bursts';
import { Shape } from '../../effects/sprites';
import { yawOf } from '../../field/tanks';
import type { Brushes } from '../paint/brushes';
import { Glyph } from '../paint/glyphs';
import { DUST, IVORY, SOOT } from '../paint/inks';
import { Swath } from '../paint/swaths';
import { type Aim, type Look, shockwave } from './look';

/** Just over the walls and the turrets. */
const SWING_HEIGHT = 1;

function swing(brushes: Brushes, form: Swath, ink: Color, { at, facing, reach }: Aim, life: number): void {
  brushes.flare(life, (spent) =>
    brushes.swath(form, spent, at, SWING_HEIGHT, reach, ink, Math.min(0.9, 3 * (1 - spent)), yawOf(facing)),
  );
}

/** The weapons that are swung. Each stroke covers just what the rules hit. */
export const MELEE = {
  /** A fan of keys, some of which come loose. */
  combat_keyboard: {
    kick: 0.1,
    fired: (brushes, ink, aim) => swing(brushes, Swath.swipe, ink, aim, 0.34),
    struck(brushes, ink, at) {
      brushes.flash(at, 0.8, ink);
      brushes.shower([Glyph.key], at, 5, 8, IVORY, 0.44);
    },
  },
  /** A grid lights up under the slam, and the ground keeps the dent. */
  debug_hammer: {
    kick: 0.1,
    fired(brushes, ink, { muzzle }) {
      brushes.flash(muzzle, 0.6, ink);
    },
    struck(brushes, ink, at) {
      brushes.shower([Glyph.cross], at, 3, 6, ink);
    },
    burst(brushes, ink, at, radius) {
      const { bursts } = brushes;
      shockwave(brushes, Swath.quake, ink, at, radius, 0.6);
      brushes.flash(above(at, 0.3), 1.2, ink);
      bursts.rubble(above(at, 0.2), 7, 4, DUST);
      bursts.marks.emit({ shape: Shape.puff, colour: SOOT, at: above(at, 0.015), life: 6, size: [2, 2], alpha: 0.5 });
      for (let i = 0; i < 8; i++) {
        const outward = new Vector3().setFromCylindricalCoords(radius * 0.8, (i * Math.PI) / 4, 0);
        bursts.puffs(above(at, 0.15).add(outward), 1, 0.7, DUST, 0.5, 0.35);
      }
    },
  },
  /** A torn crescent, and a slash across what it cuts. */
  malware_scythe: {
    kick: 0.08,
    fired: (brushes, ink, aim) => swing(brushes, Swath.reap, ink, aim, 0.38),
    struck(brushes, ink, at) {
      const slant = new Vector3(0.75, 0.55, -0.3);
      const [from, to] = [at.clone().add(slant), at.clone().sub(slant)];
      brushes.flare(0.22, (spent) => brushes.line(from, to, 0.3 * (1 - spent), ink, 1.2, 0.1));
      brushes.shower([Glyph.block], at, 5, 6, ink, 0.26);
    },
  },
} satisfies Record<string, Look>;
