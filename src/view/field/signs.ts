import { MathUtils } from 'three';
import { LAMP_COLOUR, SEAT_COLOURS } from '../../content/colours';
import { ENEMIES } from '../../content/enemies';
import { PLAYER } from '../../content/rules';
import type { Point } from '../../content/stage';
import { isHidden } from '../../sim/cover';
import { cycle } from '../../sim/lists';
import type { Enemy, Game, Player } from '../../sim/state';
import type { Overlay } from '../overlay';
import type { Tanks } from './tanks';
import { sideColourOf } from './turncoats';

/** Tiles from the camera over which a tank grows too small to find at a glance, and its pointer fades in. */
const FAR = { enemy: [15, 19], player: [24, 28] } as const;

/** The signs of a campaign's tanks: armour, cargo, and a pointer at each that is far away or off screen. */
export function signHulls(game: Game, tanks: Tanks, overlay: Overlay, time: number): void {
  for (let index = 0; index < game.enemies.length; index++) {
    const enemy = game.enemies[index] as Enemy;
    if (isHidden(game.field, enemy)) continue;
    const at = tanks.shownAt(enemy);
    const colour = sideColourOf(enemy);
    if (overlay.marker(at, colour, 'arrow') || !overlay.project(at, 0.6, 0.95)) continue;
    const { hits } = ENEMIES[enemy.kind];
    if (hits > 1) segments(overlay, enemy.hits, hits, colour);
    if (enemy.carrier) crate(overlay, (hits > 1 ? 22 : 10) + 2 * Math.sin(time * 5));
    else if (hits === 1) pointAt(overlay, at, 'enemy', colour);
  }
  for (let seat = 0; seat < game.players.length; seat++) {
    const player = game.players[seat] as Player;
    if (player.status !== 'active') continue;
    const at = tanks.shownAt(player);
    if (player.hits > 1 && overlay.project(at, 0.6, 0.95)) segments(overlay, player.hits, PLAYER.maxHits, '#7dee8e');
    if (overlay.project(at, 0, -1.2)) pointAt(overlay, at, 'player', cycle(SEAT_COLOURS, player.seat));
  }
}

/** An enemy's points down and a player's up, so that colour isn't all that tells them apart. */
function pointAt(overlay: Overlay, at: Point, side: keyof typeof FAR, colour: string): void {
  const depth = overlay.depthOf(at);
  if (depth <= FAR[side][0]) return;
  overlay.pointer(colour, side === 'enemy' ? 'down' : 'up', MathUtils.smoothstep(depth, FAR[side][0], FAR[side][1]));
}

/** The sign of an enemy that carries a supply, `rise` CSS pixels above the last projected point. */
function crate(overlay: Overlay, rise: number): void {
  const { x, y } = overlay.seen;
  // On the radar it would pass for a blip.
  if (!overlay.isCovered(x, y - rise, 0)) overlay.pin('cargo', x, y - rise, LAMP_COLOUR);
}

function segments(overlay: Overlay, left: number, all: number, colour: string): void {
  const { seen } = overlay;
  const start = Math.round(seen.x - all * 5.5);
  for (let i = 0; i < all; i++)
    overlay.pin('segment', start + i * 11, Math.round(seen.y), i < left ? colour : '#4a4d42');
}
