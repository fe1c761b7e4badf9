import { Terrain } from '../../src/content/terrain';
import { terrainAt } from '../../src/sim/field';
import { isSiege, type Raider, type Siege } from '../../src/sim/siege/state';
import type { Game } from '../../src/sim/state';

/** No list in a game comes near this, but the field's cells. */
const LONGEST_LIST = 600;

/** Every hull that is outside the field, in a solid or in another hull, found without the game's own geometry. */
export function overlaps(game: Game): string[] {
  const half = 0.72 - 1e-5;
  const hulls = [...game.players.filter((player) => player.status === 'active'), ...game.enemies];
  const found: string[] = [];
  for (const hull of hulls) {
    const { x, y } = hull;
    if (!(Math.min(x, y, 26 - x, 26 - y) >= half)) found.push(`(${x}, ${y}) is off the field`);
    for (let row = Math.floor((y - half) * 2); row < (y + half) * 2; row++) {
      for (let column = Math.floor((x - half) * 2); column < (x + half) * 2; column++) {
        const cell = game.field.cells[row * 52 + column];
        if (cell === Terrain.footing || 'BSWDE'.includes(String(cell))) found.push(`(${x}, ${y}) is in a solid`);
      }
    }
    const inside = hulls.some(
      (other) => other !== hull && Math.max(Math.abs(other.x - x), Math.abs(other.y - y)) < 2 * half,
    );
    if (inside && !isSiege(game)) found.push(`(${x}, ${y}) is in another hull`);
  }
  return found;
}

/** Raiders may crowd each other, and one that has lost its patience climbs over towers. */
export function raidersInSolids({ raiders, field }: Siege): string[] {
  const stops = ({ climbing }: Raider): Terrain[] => [
    Terrain.steel,
    Terrain.water,
    ...(climbing ? [] : [Terrain.footing, Terrain.brick]),
  ];
  return raiders
    .filter((raider) => stops(raider).includes(terrainAt(field, raider)))
    .map(({ kind, x, y }) => `a ${kind} at (${x}, ${y}) is in a solid`);
}

/** Numbers that aren't finite, and lists that have run away, anywhere in a value. */
export function runaways(value: unknown, path: string = 'game'): string[] {
  if (typeof value === 'number') return Number.isFinite(value) ? [] : [`${path} is ${value}`];
  if (typeof value !== 'object' || value === null || path === 'game.field.cells') return [];
  if (Array.isArray(value) && value.length > LONGEST_LIST) return [`${path} has ${value.length} items`];
  return Object.entries(value).flatMap(([key, part]) => runaways(part, `${path}.${key}`));
}

/** It changes whenever a game comes nearer to its end. */
export function headwayOf(game: Game): string {
  const siege = isSiege(game) && [game.wave, game.cleared, game.sent, game.health];
  return [game.score, game.lives, game.beacon.lamps, game.announced, siege].join();
}
