import { HULL } from '../../content/rules';
import { WEAPON_IDS } from '../../content/weapons/names';
import { CRATES } from '../../content/weapons/weapons';
import { spot } from '../events';
import { overlap } from '../geometry';
import { remove } from '../lists';
import { pick } from '../random';
import { createMount } from '../weapons/mount';
import type { Armed } from '../weapons/state';
import { dropSpot } from './drops';

/** A crate never holds a weapon that a tank carries already. */
export function dropCrates(game: Armed): void {
  if (game.tick % CRATES.interval !== CRATES.first) return;
  const { mounts, crates } = game.arsenal;
  const at = dropSpot(game);
  if (!at) return;
  const others = WEAPON_IDS.filter((id) => !mounts.some((mount) => mount?.weapon === id));
  const weapon = pick(game.random, others);
  crates.push({ id: game.nextId++, weapon, ...spot(at), life: CRATES.life });
  game.events.push({ type: 'crateDropped', at, weapon });
}

/** Its weapon takes the place of the tank's last. */
export function collectCrates(game: Armed): void {
  const { mounts, crates } = game.arsenal;
  for (const crate of [...crates]) {
    const { weapon } = crate;
    const taker = game.players.find(
      (player) => player.status === 'active' && overlap(player, crate, HULL.halfWidth + CRATES.halfWidth),
    );
    if (taker || --crate.life === 0) remove(crates, crate);
    if (!taker) continue;
    mounts[taker.seat] = createMount(weapon);
    game.events.push({ type: 'crateTaken', at: spot(crate), seat: taker.seat, weapon });
  }
}
