import { ENEMIES, type EnemyKind } from '../../content/enemies';
import { WAVE } from '../../content/rules';
import type { Point, Wave } from '../../content/stage';
import { SUPPLY } from '../../content/supplies';
import { spot } from '../events';
import { cycle, remove } from '../lists';
import { occupied } from '../physics/driving';
import { facingInward } from '../stages/places';
import type { Enemy, Game } from '../state';
import { rampAt } from './difficulty';

export function waveOrder(wave: Wave): EnemyKind[] {
  return wave.flatMap(([count, kind]) => Array<EnemyKind>(count).fill(kind));
}

/** Those on the field and those still to come. */
export function enemiesLeft(game: Game): number {
  return WAVE.size - game.announced + game.arrivals.length + game.enemies.length;
}

/** Lights the next gate in turn, when the interval has passed and the field has room. */
export function announceEnemies(game: Game): void {
  if (game.phase !== 'playing' || game.announced === WAVE.size) return;
  if (game.nextArrival > 0) game.nextArrival--;
  const coop = game.players.length > 1;
  const crowd = coop ? WAVE.crowd.coop : WAVE.crowd.solo;
  if (game.nextArrival > 0 || game.enemies.length + game.arrivals.length >= crowd) return;

  const place = game.announced++;
  game.arrivals.push({ place, gate: place % game.stage.gates.length, wait: WAVE.warning });
  game.nextArrival = Math.round(rampAt(WAVE.interval, game.setup.stage)) - (coop ? WAVE.coopHaste : 0);
}

/** Brings announced enemies in. One whose gate stays occupied moves on to the next, so parking stalls nothing. */
export function landEnemies(game: Game): void {
  if (game.arrivals.length === 0) return;
  for (const arrival of [...game.arrivals]) {
    if (--arrival.wait > 0) continue;
    const gate = cycle(game.stage.gates, arrival.gate);
    if (!occupied(game, gate)) {
      remove(game.arrivals, arrival);
      const enemy = addEnemy(game, cycle(waveOrder(game.stage.wave), arrival.place), gate);
      enemy.carrier = SUPPLY.carriers.includes(arrival.place + 1);
    } else if (arrival.wait <= -WAVE.warning) {
      arrival.gate = (arrival.gate + 1) % game.stage.gates.length;
      arrival.wait = WAVE.warning;
    }
  }
}

export function addEnemy(game: Game, kind: EnemyKind, at: Point): Enemy {
  const facing = facingInward(at);
  const enemy: Enemy = {
    id: game.nextId++,
    kind,
    x: at.x,
    y: at.y,
    facing,
    velocity: { x: 0, y: 0 },
    hits: ENEMIES[kind].hits,
    carrier: false,
    age: 0,
    course: facing,
    node: -1,
    stuck: 0,
    detour: 0,
  };
  game.enemies.push(enemy);
  game.events.push({ type: 'enemyArrived', at: spot(at) });
  return enemy;
}
