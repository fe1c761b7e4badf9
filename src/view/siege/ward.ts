import { Color } from 'three';
import { SIEGE_SUPPLIES } from '../../content/siege/rules';
import { SUPPLY, SUPPLY_COLOURS } from '../../content/supplies';
import type { Siege } from '../../sim/siege/state';
import { Shape } from '../effects/sprites';
import type { Tanks } from '../field/tanks';
import { CLEARANCE } from './heights';
import type { Easel } from './paint/easel';
import { ICE } from './paint/inks';
import { Mark, RIM } from './paint/marks';

const BATTERY = new Color(SUPPLY_COLOURS.battery);
/** Tiles across. */
const WARD = 4.4;

/** What supplies do only in a siege: the girder's ward round the beacon, and the reach of a tank's battery. */
export function drawWards(
  { beacon, effects, players }: Siege,
  tanks: Tanks,
  time: number,
  { marks, air }: Easel,
): void {
  if (effects.girder > 0) {
    const alpha = effects.girder < SUPPLY.warning ? 0.55 + 0.45 * Math.sin(time * 14) : 1;
    for (let hoop = 0; hoop < 3; hoop++)
      marks.paint(
        Mark.ward,
        beacon.x,
        CLEARANCE + hoop * 0.8,
        beacon.y,
        WARD - hoop * hoop * 0.35,
        ICE,
        alpha / (1 + hoop),
        time * 0.4,
      );
    air.paint(Shape.bubble, beacon.x, 1.1, beacon.y, WARD, ICE, alpha, time);
  }
  for (const player of players) {
    if (player.effects.battery === 0) continue;
    const { x, y } = tanks.shownAt(player);
    marks.paint(Mark.dashed, x, CLEARANCE, y, 2 * SIEGE_SUPPLIES.battery.radius + RIM, BATTERY, 0.8, time * 0.3);
  }
}
