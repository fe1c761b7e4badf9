import { HACKS } from '../../content/weapons/weapons';
import { spot } from '../events';
import { distance } from '../geometry';
import type { Front } from './front';
import { inCircle, inSight } from './reach';
import { launch } from './shots';

/** An enemy that was turned shoots, at any angle, at the nearest of its own that it can see. */
export function fireTurncoats(front: Front): void {
  const { field, events } = front.game;
  const { reload, reach } = HACKS.turncoat;
  for (const foe of front.foes()) {
    if (!foe.hack?.turned || foe.hack.turned % reload !== 0) continue;
    const [target] = inCircle(front, foe, reach)
      .filter((other) => distance(foe, other) > 0 && inSight(field, foe, other))
      .sort((a, b) => distance(foe, a) - distance(foe, b));
    if (!target) continue;
    launch(front, 'turncoat', foe, { x: target.x - foe.x, y: target.y - foe.y }, foe.hack.seat);
    events.push({ type: 'turncoatFired', at: spot(foe), towards: spot(target) });
  }
}
