import { Vector3 } from 'three';
import { KNACKS } from '../../../content/weapons/weapons';
import { inSight } from '../../../sim/weapons/reach';
import { above } from '../../effects/bursts';
import { Shape } from '../../effects/sprites';
import { Glyph } from '../paint/glyphs';
import { DUST, IVORY, WHITE } from '../paint/inks';
import { Swath } from '../paint/swaths';
import { type Aim, along, type Look, shockwave } from './look';

const BITS = [Glyph.one, Glyph.zero];
/** The shotgun's rays across its cone, and the packets that follow one another down each. */
const FLOOD = { rays: 9, ranks: 3 };

/** The end of each ray of the shotgun's cone, which a wall cuts short as it does in the rules. */
function raysOf(aim: Aim): Vector3[] {
  return Array.from({ length: FLOOD.rays }, (_, ray) => {
    const angle = Math.acos(KNACKS.ddos_shotgun.arc) * ((2 * ray) / (FLOOD.rays - 1) - 1);
    const endAt = (tiles: number): Vector3 => along(aim, tiles * Math.cos(angle), tiles * Math.sin(angle));
    const seen = ({ x, z }: Vector3): boolean => inSight(aim.field, aim.at, { x, y: z });
    let tiles = aim.reach;
    while (tiles > 1 && !seen(endAt(tiles))) tiles -= 0.5;
    return endAt(tiles);
  });
}

/** The weapons with a magazine. */
export const GUNS = {
  /** A thin, exact tracer that spells a number in binary. */
  bit_pistol: {
    kick: 0.04,
    fired(brushes, ink, { muzzle }) {
      brushes.flash(muzzle, 0.55, ink);
    },
    flying(brushes, ink, { id, behind }) {
      brushes.line(behind(3.4), behind(0), 0.22, ink, 1.2, 0);
      for (let bit = 0; bit < 3; bit++) {
        const form = bit === 0 || (id >> bit) & 1 ? Glyph.one : Glyph.zero;
        brushes.glyph(form, behind(bit * 0.8), 0.62 - bit * 0.11, ink, 1.2 - bit * 0.2);
      }
    },
    struck(brushes, ink, at) {
      brushes.flash(at, 0.5, ink);
      brushes.shower(BITS, at, 4, 6, ink);
    },
  },
  /** The drive itself is a model. It leaves a dotted wake, and bursts into blocks. */
  usb_launcher: {
    kick: 0.08,
    fired(brushes, ink, { muzzle }) {
      brushes.flash(muzzle, 0.5, ink);
      brushes.bursts.puffs(muzzle, 3, 0.6, IVORY, 0.45, 0.35);
    },
    flying(brushes, ink, { behind }) {
      for (let dash = 0; dash < 4; dash++)
        brushes.line(behind(0.85 + dash * 0.5), behind(0.5 + dash * 0.5), 0.2, ink, 0.9 - dash * 0.2);
      brushes.glow(behind(0), 1.3, ink, 0.5);
    },
    struck(brushes, ink, at) {
      brushes.bursts.sparks(at, 7, 5, ink);
      brushes.flash(at, 0.4, WHITE);
    },
    burst(brushes, ink, at, radius) {
      shockwave(brushes, Swath.shock, ink, at, radius, 0.45);
      brushes.flash(above(at, 0.7), 1.5, ink);
      brushes.bursts.sparks(above(at, 0.7), 16, 11, ink);
      brushes.shower([Glyph.block], above(at, 0.7), 10, 8, ink, 0.3);
    },
  },
  /** Rank upon rank of requests floods the cone. */
  ddos_shotgun: {
    kick: 0.2,
    fired(brushes, ink, aim) {
      const { muzzle } = aim;
      const ends = raysOf(aim);
      const [head, tail] = [new Vector3(), new Vector3()];
      brushes.flash(muzzle, 1, ink);
      brushes.bursts.puffs(muzzle, 3, 0.8, DUST, 0.45, 0.3);
      brushes.flare(0.36, (spent) => {
        const alpha = Math.min(1, 2.4 * (1 - spent));
        for (const [ray, end] of ends.entries()) {
          const out = 1 - 0.6 * (1 - spent) ** 4;
          brushes.line(
            tail.lerpVectors(muzzle, end, spent * 0.8),
            head.lerpVectors(muzzle, end, out),
            0.15,
            ink,
            alpha,
            0.1,
          );
          for (let rank = ray % 2; rank < FLOOD.ranks; rank += 2) {
            head.lerpVectors(muzzle, end, out * (1 - rank * 0.18));
            brushes.glyph(Glyph.block, head, 0.24 - rank * 0.03, ink, alpha, Math.PI / 4);
          }
        }
      });
    },
    struck(brushes, ink, at) {
      brushes.bursts.sparks(at, 6, 6, ink);
    },
  },
  /** A stream of envelopes. */
  packet_machine_gun: {
    kick: 0.03,
    fired(brushes, ink, { muzzle }) {
      const { x, y, z } = muzzle;
      brushes.flare(0.09, (spent) => {
        if (!brushes.calm) brushes.canvases.tracer.paint(Shape.star, x, y, z, 1.1, ink, 1.4 * (1 - spent), x + z);
      });
    },
    flying(brushes, ink, { behind }) {
      brushes.line(behind(1.9), behind(0), 0.24, ink, 0.85, 0);
      brushes.glyph(Glyph.packet, behind(0), 0.52, ink);
    },
    struck(brushes, ink, at) {
      brushes.bursts.sparks(at, 4, 5, ink);
      brushes.shower([Glyph.block], at, 3, 5, ink, 0.2);
    },
  },
  /** A needle with a wriggling thread of serum. */
  sql_injector: {
    kick: 0.05,
    fired(brushes, ink, { muzzle }) {
      brushes.flash(muzzle, 0.45, ink);
      brushes.shower([Glyph.drop], muzzle, 2, 3, ink, 0.28);
    },
    flying(brushes, ink, { behind }) {
      const coil = (tiles: number): Vector3 => {
        const [point, turn] = [behind(tiles), tiles * 5 - brushes.time * 20];
        return point.add(new Vector3(Math.cos(turn), Math.sin(turn), Math.cos(turn)).multiplyScalar(0.07 * tiles));
      };
      for (let tiles = 1; tiles < 3.6; tiles += 0.2)
        brushes.line(coil(tiles + 0.2), coil(tiles), 0.13, ink, 1.1 - tiles * 0.24);
      brushes.line(behind(0), behind(0.5), 0.1, WHITE, 1, 0.6);
      brushes.line(behind(1.1), behind(0.45), 0.36, ink, 1);
      brushes.glow(behind(0.6), 1.3, ink, 0.5);
    },
    struck(brushes, ink, at) {
      brushes.flash(at, 0.6, ink);
      brushes.shower([Glyph.drop], at, 6, 6, ink, 0.36);
    },
  },
} satisfies Record<string, Look>;
