import { type Color, MathUtils, Vector3 } from 'three';
import { KNACKS } from '../../content/weapons/weapons';
import { HEADINGS } from '../../sim/geometry';
import type { Foe, Hack } from '../../sim/weapons/state';
import { above } from '../effects/bursts';
import { Shape } from '../effects/sprites';
import { turncoatInk } from '../field/turncoats';
import type { Sighting } from '../mode-layer';
import type { Brushes } from './paint/brushes';
import { Glyph } from './paint/glyphs';
import { DUST, INKS } from './paint/inks';
import { Swath } from './paint/swaths';

/** Only so many enemies get badges, or a crowd would be lost under them. All keep their figure on the ground. */
const MOST_BADGED = 20;

type Badge = readonly [Glyph, Color];

/** Each state has a badge overhead and a figure underfoot of its own shape, so that none depends on its colour. */
export function drawHacks(
  foes: readonly Foe[],
  sightingOf: (foe: Foe) => Sighting | undefined,
  brushes: Brushes,
): void {
  let badged = 0;
  for (const foe of foes) {
    const seen = foe.hack && sightingOf(foe);
    if (!foe.hack || !seen || seen.veil > 0.8) continue;
    if (foe.hack.knocked > 0) drawSkid(foe.hack, seen, brushes);
    const badges = drawFigures(foe, foe.hack, seen, brushes);
    if (badges.length === 0 || badged++ >= MOST_BADGED) continue;
    const size = MathUtils.clamp(seen.radius * 1.2, 0.55, 0.8);
    const top = above(seen, seen.lift + seen.radius).addScaledVector(brushes.up, seen.radius + 0.1);
    for (const [index, [glyph, ink]] of badges.entries()) {
      const at = brushes.beside(top, (index - (badges.length - 1) / 2) * size * 0.9, size * 0.65);
      brushes.glyph(glyph, at, size, ink, 1 - seen.veil);
    }
  }
}

function drawFigures(foe: Foe, hack: Hack, seen: Sighting, brushes: Brushes): Badge[] {
  const { x, y: z, lift, radius } = seen;
  const { time, canvases } = brushes;
  const [alpha, floor, wide] = [1 - seen.veil, lift + 0.07, radius * 1.5 + 0.4];
  const badges: Badge[] = [];
  const side = turncoatInk(foe);
  if (side) {
    badges.push([Glyph.pennant, side]);
    brushes.swath(Swath.dial, hack.turned / KNACKS.sql_injector.turn, seen, floor, wide, side, alpha);
  }
  if (hack.stunned > 0) {
    const ink = INKS.debug_hammer;
    badges.push([Glyph.pause, ink]);
    for (let star = 0; star < 3; star++) {
      const turn = time * 6 + star * 2.1 + foe.id;
      const [east, south] = [Math.sin(turn) * radius, Math.cos(turn) * radius];
      canvases.air.paint(Shape.star, x + east, lift + radius * 1.6, z + south, 0.85, ink, 1.6 * alpha);
    }
  }
  if (hack.slowed > 0) {
    badges.push([Glyph.hourglass, INKS.ddos_shotgun]);
    brushes.swath(Swath.spinner, (time * 0.9) % 1, seen, floor, wide, INKS.ddos_shotgun, alpha);
  }
  if (hack.infected > 0) {
    const ink = INKS.malware_scythe;
    badges.push([Glyph.bug, ink]);
    brushes.swath(Swath.blight, (time * 0.7 + foe.id * 0.37) % 1, seen, floor, wide, ink, 0.9 * alpha);
    canvases.air.paint(Shape.glow, x, lift + radius, z, radius * 3.4, ink, 0.3 * alpha);
  }
  return badges;
}

/** Streaks and dust behind an enemy that is knocked back. */
function drawSkid({ towards }: Hack, seen: Sighting, brushes: Brushes): void {
  const { x, y } = HEADINGS[towards];
  const [step, side] = [new Vector3(x, 0, y), new Vector3(-y, 0, x)];
  for (const aside of [-0.8, 0, 0.8]) {
    const head = above(seen, seen.lift + 0.45)
      .addScaledVector(side, aside * seen.radius)
      .addScaledVector(step, -seen.radius);
    const tail = head.clone().addScaledVector(step, aside ? -1.1 : -1.7);
    brushes.line(tail, head, 0.2, INKS.combat_keyboard, 1 - seen.veil, 0);
    brushes.canvases.air.paint(Shape.puff, head.x, seen.lift + 0.2, head.z, 0.9, DUST, 0.5, aside + seen.x + seen.y);
  }
}
