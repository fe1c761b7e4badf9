import { BEACON, HULL } from '../../content/rules';
import type { Point } from '../../content/stage';
import { EFFECT_TICKS } from '../../content/supplies';
import { Terrain } from '../../content/terrain';
import { spot } from '../events';
import { setTile } from '../field';
import { overlap } from '../geometry';
import { occupied } from '../physics/driving';
import { ringAround } from '../stages/places';
import type { Game } from '../state';

export function hurtBeacon(game: Game): void {
  const { beacon } = game;
  if (beacon.grace > 0) return;
  beacon.lamps--;
  beacon.grace = BEACON.grace;
  beacon.alarm = BEACON.alarm;
  game.events.push({ type: 'beaconHit', at: spot(beacon), lamps: beacon.lamps });
}

/** Less any tile under a start or a gate, which a custom stage may have there: a tank would appear inside the wall. */
export function ringOf({ beacon, stage }: Game): Point[] {
  const places = [...stage.starts, ...stage.gates];
  return ringAround(beacon).filter((tile) => !places.some((place) => overlap(place, tile, HULL.halfWidth + 0.5)));
}

export function fortifyBeacon(game: Game): void {
  game.effects.girder = EFFECT_TICKS.girder;
  game.beacon.unbuilt = ringOf(game);
}

/** Rebuilds the ring: in steel while a girder lasts, in whole brick when it ends. A tile under a hull waits for it. */
export function tendBeacon(game: Game): void {
  const { beacon, effects } = game;
  if (beacon.grace > 0) beacon.grace--;
  if (beacon.alarm > 0) beacon.alarm--;
  if (effects.girder > 0 && --effects.girder === 0) beacon.unbuilt = ringOf(game);
  if (beacon.unbuilt.length > 0) rebuildRing(game);
}

function rebuildRing(game: Game): void {
  const { beacon, effects } = game;

  const waiting = beacon.unbuilt.filter((tile) => occupied(game, tile, 0.5));
  for (const tile of beacon.unbuilt) {
    if (!waiting.includes(tile)) setTile(game.field, tile, effects.girder > 0 ? Terrain.steel : Terrain.brick);
  }
  beacon.unbuilt = waiting;
}
