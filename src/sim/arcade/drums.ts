import { DRUM } from '../../content/rules';
import type { Point } from '../../content/stage';
import { Terrain } from '../../content/terrain';
import { spot } from '../events';
import { cellsUnder, setTile, terrainAt, tileCentreOf } from '../field';
import { distance } from '../geometry';
import { remove } from '../lists';
import type { Fuse, Game } from '../state';
import { hurtEnemy, hurtPlayer } from './damage';
import { lightDrum } from './fuses';
import { breakCells } from './walls';

export function burnDrums(game: Game): void {
  if (game.fuses.length === 0) return;
  for (const fuse of [...game.fuses]) if (--fuse.wait === 0) burst(game, fuse);
}

/** The blast goes over walls: it takes brick, tanks of either side and other drums, but not steel or the beacon. */
function burst(game: Game, fuse: Fuse): void {
  remove(game.fuses, fuse);
  setTile(game.field, fuse, Terrain.ground);
  game.events.push({ type: 'drumBurst', at: spot(fuse) });

  const caught = (point: Point): boolean => distance(point, fuse) <= DRUM.radius;
  // Whole tiles, or the blast's rim would leave slivers for hulls to snag on.
  const area = cellsUnder(fuse, DRUM.radius).filter((cell) => caught(tileCentreOf(cell)));
  breakCells(game, area, 'brick', fuse);
  for (const cell of area) {
    if (terrainAt(game.field, cell) === Terrain.drum) lightDrum(game, cell, DRUM.chainFuse, fuse.seat);
  }
  for (const enemy of game.enemies.filter(caught)) hurtEnemy(game, enemy, DRUM.damage, fuse.seat);
  for (const player of game.players) if (player.status === 'active' && caught(player)) hurtPlayer(game, player);
}
