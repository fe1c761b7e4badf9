import { KNACKS, WEAPONS } from '../../content/weapons/weapons';
import { spot } from '../events';
import { distance } from '../geometry';
import type { Game, Player } from '../state';
import { frameOf } from './mount';
import { faces, inSight } from './reach';
import type { Mount } from './state';

const { arc, bats } = KNACKS.combat_keyboard;
/** A batted shell counts against nobody's shells in flight. */
const NO_HULL = -1;

/** While the keyboard swings, an enemy's shell in its arc becomes ours, and flies the way that the tank faces. */
export function batShells(game: Game, tank: Player, mount: Mount): void {
  if (mount.weapon !== 'combat_keyboard' || mount.state !== 'attack') return;
  const frame = frameOf(mount);
  if (frame < bats[0] || frame >= bats[1]) return;
  for (const shell of game.shells) {
    if (shell.seat !== null || distance(tank, shell) > WEAPONS.combat_keyboard.reach) continue;
    if (!faces(tank, shell, arc) || !inSight(game.field, tank, shell)) continue;
    Object.assign(shell, { seat: tank.seat, owner: NO_HULL, facing: tank.facing });
    game.events.push({ type: 'shellBatted', at: spot(shell) });
  }
}
