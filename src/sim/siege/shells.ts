import { HULL, SHELL_HALF_WIDTH } from '../../content/rules';
import { RAIDERS } from '../../content/siege/raiders';
import { TANK } from '../../content/siege/rules';
import { stopsShells, Terrain } from '../../content/terrain';
import { TICKS_PER_SECOND } from '../../content/time';
import { spot } from '../events';
import { CELLS_PER_TILE, cellsUnder, sweep, terrainAt } from '../field';
import { ahead, HEADINGS, overlap } from '../geometry';
import type { Seat, Shell } from '../state';
import { tankDef } from './commander';
import { batter } from './harm';
import { plotAt } from './plots';
import { isHostile, raidersWithin } from './raiders';
import type { Siege } from './state';
import { gunDamage, hurtTank } from './tanks';
import { breakWall } from './walls';

/** A tank's shells pass its partner and the towers on the ground, and no shell hurts the beacon. */
export function flyShells(siege: Siege): void {
  let kept = 0;
  for (const shell of siege.shells) {
    const stride = shell.speed / TICKS_PER_SECOND;
    const wall = sweep(siege.field, shell, SHELL_HALF_WIDTH, shell.facing, stride, stopsShells);
    const tiles = Math.min(stride, wall);
    shell.x += HEADINGS[shell.facing].x * tiles;
    shell.y += HEADINGS[shell.facing].y * tiles;
    shell.flown += tiles;
    if (shell.seat === null ? hitsTank(siege, shell) : hitsRaider(siege, shell, shell.seat)) continue;
    if (wall === Infinity) siege.shells[kept++] = shell;
    else hitWall(siege, shell);
  }
  siege.shells.length = kept;
}

function hitsTank(siege: Siege, shell: Shell): boolean {
  const tank = siege.players.find(
    (other) => other.status === 'active' && overlap(shell, other, HULL.halfWidth + SHELL_HALF_WIDTH),
  );
  if (tank) hurtTank(siege, tank, gunDamage(siege, shell.strength ?? 1));
  return !!tank;
}

function hitsRaider(siege: Siege, shell: Shell, seat: Seat): boolean {
  const struck = siege.raiders.find(
    (raider) => isHostile(raider) && overlap(shell, raider, RAIDERS[raider.kind].radius + SHELL_HALF_WIDTH),
  );
  if (!struck) return false;
  const { damage, blast } = tankDef(siege);
  for (const raider of raidersWithin(siege, struck, blast)) {
    batter(siege, raider, raider === struck ? damage : damage * TANK.blastShare, seat);
  }
  siege.news.push({ type: 'blast', at: spot(struck), radius: blast });
  return true;
}

function hitWall(siege: Siege, shell: Shell): void {
  const face = ahead(shell, shell.facing, 0.5 / CELLS_PER_TILE);
  const brick = cellsUnder(face, SHELL_HALF_WIDTH).find((cell) => terrainAt(siege.field, cell) === Terrain.brick);
  if (shell.seat !== null && brick && breakWall(siege, plotAt(brick), shell.facing)) return;
  siege.events.push({ type: 'ricochet', at: face });
}
