import { SHOTS, TOWERS } from '../../content/siege/towers';
import { TICKS_PER_SECOND } from '../../content/time';
import { spot } from '../events';
import { distance } from '../geometry';
import { hit } from './harm';
import { has, raidersWithin } from './raiders';
import type { Missile, Raider, Siege } from './state';
import { type TowerDef, towerLevelDef } from './tower-def';

export function flyMissiles(siege: Siege): void {
  let kept = 0;
  for (const missile of siege.missiles) {
    missile.age++;
    if (missile.quarry === null ? fall(siege, missile) : home(siege, missile)) siege.missiles[kept++] = missile;
  }
  siege.missiles.length = kept;
}

/** Effects are the same at every level, so a missile needs nothing of a tower that may have been sold. */
function effectsOf(siege: Siege, { kind }: Missile): TowerDef {
  return towerLevelDef(kind, 1, siege.commander.hand);
}

/** Each of these says whether the missile flies on. */
function fall(siege: Siege, bomb: Missile): boolean {
  const { start, goal, age } = bomb;
  bomb.x = start.x + ((goal.x - start.x) * age) / SHOTS.lob;
  bomb.y = start.y + ((goal.y - start.y) * age) / SHOTS.lob;
  if (age < SHOTS.lob) return true;
  const def = effectsOf(siege, bomb);
  const radius = def.splashRadius ?? 0;
  for (const raider of raidersWithin(siege, goal, radius)) hit(siege, raider, bomb.damage, def, bomb.tower);
  siege.news.push({ type: 'struck', at: spot(goal), kind: bomb.kind, radius });
  return false;
}

/** One whose quarry has gone flies on to where it last was. */
function home(siege: Siege, missile: Missile): boolean {
  const quarry = raiderById(siege, missile.quarry as number);
  if (quarry) {
    missile.goal.x = quarry.x;
    missile.goal.y = quarry.y;
  }
  const isDisc = TOWERS[missile.kind].attack === 'disc';
  const stride = (isDisc ? SHOTS.discSpeed : SHOTS.speed) / TICKS_PER_SECOND;
  const gap = distance(missile, missile.goal);
  if (gap > stride) {
    missile.x += ((missile.goal.x - missile.x) * stride) / gap;
    missile.y += ((missile.goal.y - missile.y) * stride) / gap;
    return true;
  }
  const def = effectsOf(siege, missile);
  if (quarry) {
    hit(siege, quarry, missile.damage, def, missile.tower);
    missile.struck.push(quarry.id);
    siege.news.push({ type: 'struck', at: spot(quarry), kind: missile.kind, radius: 0 });
  }
  return isDisc && bounce(siege, missile, quarry, def.bounces ?? 0);
}

function bounce(siege: Siege, disc: Missile, from: Raider | undefined, bounces: number): boolean {
  if (from && has(from, 'bounceImmune')) {
    siege.news.push({ type: 'discCaught', at: spot(from) });
    return false;
  }
  if (disc.struck.length > bounces) return false;
  const [next] = raidersWithin(siege, disc, SHOTS.bounceRange)
    .filter(({ id }) => !disc.struck.includes(id))
    .sort((a, b) => distance(a, disc) - distance(b, disc));
  if (!next) return false;
  disc.quarry = next.id;
  disc.start = spot(disc);
  disc.goal = spot(next);
  return true;
}

/** Raiders are listed in the order of their ids. */
function raiderById({ raiders }: Siege, id: number): Raider | undefined {
  let [low, high] = [0, raiders.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((raiders[middle] as Raider).id < id) low = middle + 1;
    else high = middle;
  }
  const raider = raiders[low];
  return raider?.id === id && raider.health > 0 ? raider : undefined;
}
