import { ENEMIES } from '../../content/enemies';
import { TEMPER } from '../../content/rules';
import { DIRECTIONS, type Direction } from '../command';
import { ahead, TOUCH, turned } from '../geometry';
import { fire, shellsInFlight } from '../physics/ballistics';
import { drive, gapToHulls } from '../physics/driving';
import { between, chance, pick } from '../random';
import { byStreet, downhill, nodeAt, nodeCosts, routeCosts, steer, throughBrick, toBeacon } from '../routes';
import type { Enemy, Game } from '../state';
import { dragOn, isReeling, isTurned } from '../weapons/hacks';
import { rampAt } from './difficulty';

export type Temper = 'roam' | 'hunt' | 'raid';

/** An enemy roams, then hunts the players, then goes for the beacon: sooner on later stages. */
export function temperOf(game: Game, enemy: Enemy): Temper {
  const roamEnds = rampAt(TEMPER.roam, game.setup.stage);
  if (enemy.age < roamEnds) return 'roam';
  return enemy.age < roamEnds + rampAt(TEMPER.hunt, game.setup.stage) ? 'hunt' : 'raid';
}

export function driveEnemies(game: Game): void {
  for (const enemy of game.enemies) {
    if (game.effects.bell > 0 || isReeling(enemy)) {
      enemy.velocity.x = enemy.velocity.y = 0;
      continue;
    }
    enemy.age++;
    think(game, enemy);
    const { speed, shellSpeed } = ENEMIES[enemy.kind];
    enemy.stuck = drive(game, enemy, steer(enemy, enemy.course), speed * (1 - dragOn(enemy))) ? 0 : enemy.stuck + 1;
    // A turncoat's shots are the weapons' business.
    if (isTurned(enemy)) continue;
    if (chance(game.random, 1 / TEMPER.fireInterval) && shellsInFlight(game, enemy) === 0) {
      fire(game, enemy, { seat: null, speed: shellSpeed, heavy: false });
    }
  }
}

/** Chooses a course at each new node, at the end of a detour, and when it has been stuck too long. */
function think(game: Game, enemy: Enemy): void {
  const node = nodeAt(enemy);
  const detourEnded = enemy.detour > 0 && --enemy.detour === 0;
  if (enemy.stuck > TEMPER.patience && !keepsDigging(game, enemy)) {
    turnAway(game, enemy);
  } else if (node !== enemy.node || detourEnded) {
    enemy.course = routeCourse(game, enemy) ?? roamCourse(game, enemy);
  }
  enemy.node = node;
}

function roaming(game: Game, enemy: Enemy): boolean {
  return enemy.detour > 0 || temperOf(game, enemy) === 'roam';
}

function keepsDigging(game: Game, enemy: Enemy): boolean {
  return !roaming(game, enemy) && enemy.stuck < TEMPER.digPatience && gapToHulls(game, enemy, enemy.facing) > TOUCH;
}

/** A random way for a random time: two enemies that block each other never do so in step for good. */
function turnAway(game: Game, enemy: Enemy): void {
  const others = DIRECTIONS.filter((direction) => direction !== enemy.facing);
  const open = others.filter((direction) => streetOpen(game, enemy, direction));
  enemy.course = pick(game.random, open.length > 0 ? open : others);
  enemy.detour = between(game.random, ...TEMPER.detour);
  enemy.stuck = 0;
}

function routeCourse(game: Game, enemy: Enemy): Direction | null {
  if (isTurned(enemy) && enemy.detour === 0) {
    const others = game.enemies.filter((other) => !isTurned(other));
    return downhill(routeCosts(nodeCosts(game.field, byStreet), others), enemy, enemy.course);
  }
  if (roaming(game, enemy)) return null;
  const hunted = game.players.filter((player) => player.status === 'active');
  const totals =
    temperOf(game, enemy) === 'hunt'
      ? routeCosts(nodeCosts(game.field, throughBrick), hunted)
      : routeCosts(nodeCosts(game.field, toBeacon), [game.beacon]);
  return downhill(totals, enemy, enemy.course);
}

function roamCourse(game: Game, enemy: Enemy): Direction {
  if (streetOpen(game, enemy, enemy.course) && !chance(game.random, TEMPER.turnChance)) return enemy.course;
  const sides = [turned(enemy.course, 1), turned(enemy.course, -1)].filter((side) => streetOpen(game, enemy, side));
  return sides.length > 0 ? pick(game.random, sides) : enemy.course;
}

function streetOpen(game: Game, enemy: Enemy, direction: Direction): boolean {
  return nodeCosts(game.field, byStreet)[nodeAt(ahead(enemy, direction, 1))] === 1;
}
