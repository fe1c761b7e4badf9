import { PLAYER } from '../../content/rules';
import { TICKS_PER_SECOND } from '../../content/time';
import { spot } from '../events';
import { ahead, HEADINGS } from '../geometry';
import { remove } from '../lists';
import { type Contact, meetingTime, nearestContact } from '../physics/ballistics';
import type { Game, Shell } from '../state';
import { hurtEnemy, hurtPlayer } from './damage';
import { strikeWall } from './walls';

/** Removes each pair of opposing shells that meet this tick before either hits anything else. */
export function clashShells(game: Game): void {
  for (const ours of game.shells) {
    if (ours.seat === null) continue;
    for (const theirs of game.shells) {
      const time = theirs.seat === null ? meetingTime(ours, theirs) : null;
      if (time === null || nearestContact(game, ours, flight(ours, time))) continue;
      if (nearestContact(game, theirs, flight(theirs, time))) continue;
      game.events.push({ type: 'ricochet', at: ahead(ours, ours.facing, flight(ours, time)) });
      remove(game.shells, ours);
      remove(game.shells, theirs);
      // The list has shifted under the loops. Pairs that were passed over are passed over again.
      clashShells(game);
      return;
    }
  }
}

/** Tiles that a shell flies in a share of a tick. */
function flight(shell: Shell, share: number): number {
  return (shell.speed / TICKS_PER_SECOND) * share;
}

export function flyShells(game: Game): void {
  let kept = 0;
  for (const shell of game.shells) {
    const stride = shell.speed / TICKS_PER_SECOND;
    const contact = nearestContact(game, shell, stride);
    const tiles = contact?.gap ?? stride;
    const heading = HEADINGS[shell.facing];
    shell.x += heading.x * tiles;
    shell.y += heading.y * tiles;
    shell.flown += tiles;
    if (contact) strike(game, shell, contact);
    else game.shells[kept++] = shell;
  }
  game.shells.length = kept;
}

function strike(game: Game, shell: Shell, { hull }: Contact): void {
  if (!hull) strikeWall(game, shell);
  else if ('kind' in hull) hurtEnemy(game, hull, 1, shell.seat);
  else if (shell.seat === null) hurtPlayer(game, hull);
  else {
    // A stun is never prolonged, so a partner who holds fire can't pin a tank for good.
    if (hull.effects.umbrella === 0 && hull.stun === 0) hull.stun = PLAYER.stun;
    game.events.push({ type: 'ricochet', at: spot(shell) });
  }
}
