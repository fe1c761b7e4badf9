import { Vector3 } from 'three';
import type { Point } from '../../content/stage';
import type { Field } from '../../sim/field';
import type { WeaponEvent } from '../../sim/weapons/events';
import { above, SPARK } from '../effects/bursts';
import { Shape } from '../effects/sprites';
import { LOOKS } from './looks';
import { HIT_HEIGHT, shockwave } from './looks/look';
import type { Mounts } from './mounts';
import type { Brushes } from './paint/brushes';
import { Glyph } from './paint/glyphs';
import { DUST, INKS } from './paint/inks';
import { Swath } from './paint/swaths';

/** Shows an event, and returns how hard it kicks a camera that is right beside it, from 0 to 1. */
export function react(event: WeaponEvent, field: Field, mounts: Mounts, brushes: Brushes): number {
  const at = above(event.at, HIT_HEIGHT);
  const { bursts } = brushes;
  switch (event.type) {
    case 'weaponFired': {
      const { weapon, seat, facing, reach } = event;
      const muzzle = mounts.muzzleOf(seat, weapon, event.at, facing);
      LOOKS[weapon].fired(brushes, INKS[weapon], { field, at: event.at, facing, reach, muzzle });
      return LOOKS[weapon].kick;
    }
    case 'weaponStruck':
      if (event.kind === 'turncoat') bursts.sparks(at, 6, 5);
      else LOOKS[event.kind].struck(brushes, INKS[event.kind], at);
      return 0;
    case 'weaponBurst':
      LOOKS[event.weapon].burst?.(brushes, INKS[event.weapon], event.at, event.radius);
      return event.radius * 0.22;
    case 'shellBatted':
      brushes.flash(at, 1.1, INKS.combat_keyboard);
      bursts.sparks(at, 12, 8);
      brushes.flare(0.3, (spent) =>
        brushes.canvases.tracer.paint(Shape.ring, at.x, at.y, at.z, 0.8 + 1.4 * spent, SPARK, 2 * (1 - spent)),
      );
      return 0.2;
    case 'enemyTurned':
      shockwave(brushes, Swath.shock, INKS.sql_injector, event.at, 1.8, 0.5);
      return 0;
    case 'turncoatFired':
      brushes.flash(at.add(above(event.towards, HIT_HEIGHT).sub(at).setLength(0.8)), 0.5, INKS.sql_injector);
      return 0;
    case 'infectionSpread':
      for (const to of event.to.slice(0, 6)) leap(brushes, at, to);
      return 0;
    case 'crateDropped':
      shockwave(brushes, Swath.shock, INKS[event.weapon], event.at, 2.6, 0.6);
      bursts.puffs(above(event.at, 0.2), 6, 1.1, DUST, 0.7, 0.4);
      return 0;
    case 'crateTaken':
      shockwave(brushes, Swath.build, INKS[event.weapon], event.at, 2.2, 0.6);
      brushes.flash(above(event.at, 1.4), 1.2, INKS[event.weapon]);
      bursts.sparks(above(event.at, 1.4), 18, 7, INKS[event.weapon]);
      return 0;
    case 'weaponMoved':
      if (event.state === 'cooldown') bursts.puffs(above(event.at, 1.7), 3, 0.6, DUST, 0.7, 0.25);
      return 0;
  }
}

/** A bug that jumps from a wreck to its next host. */
function leap(brushes: Brushes, from: Vector3, to: Point): void {
  const end = above(to, HIT_HEIGHT);
  const arc = (share: number): Vector3 =>
    new Vector3().lerpVectors(from, end, share).setY(HIT_HEIGHT + 4 * share * (1 - share));
  brushes.flare(0.45, (spent) => {
    const [head, alpha] = [brushes.calm ? 1 : Math.min(1, spent * 1.6), Math.min(1, 3 * (1 - spent))];
    for (let part = 0; part < 6; part++)
      brushes.line(
        arc((head * part) / 6),
        arc((head * (part + 1)) / 6),
        0.16,
        INKS.malware_scythe,
        alpha * (0.4 + part / 10),
      );
    brushes.glyph(Glyph.bug, arc(head), 0.55, INKS.malware_scythe, alpha);
  });
}
