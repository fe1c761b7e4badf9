import { PLAYER } from '../content/rules';
import type { Point } from '../content/stage';
import type { GameEvent } from '../sim/events';
import { distance } from '../sim/geometry';
import { leadingTanks } from '../sim/seats';
import type { Game } from '../sim/state';
import { isOver } from '../sim/step';
import { isWeaponEvent } from '../sim/weapons/events';
import { CUES, type CueName } from './cues';
import type { CueBook } from './cues/cue';
import type { EngineName } from './cues/engines';

export const HEARING = {
  /** Tiles within which a sound is at full strength. */
  near: 4,
  /** Tiles beyond `near` at which it is at half. */
  halving: 16,
  /** Tiles to one side at which the pan is widest. */
  side: 13,
  /** Of the way to one speaker. */
  widestPan: 0.45,
} as const;

const SILENT = { idling: 0, driving: 0 };
const AT_REST: Point = { x: 0, y: 0 };

/** A cue as the players hear it. */
export interface Heard {
  cue: string;
  gain: number;
  /** From -1, left, to 1, right. */
  pan: number;
}

export function cueFor(event: GameEvent): CueName | null {
  if (isWeaponEvent(event)) return null;
  switch (event.type) {
    case 'opened':
      return 'opening';
    case 'fired':
      return event.seat === null ? 'enemyShot' : 'shot';
    case 'wallBroken':
      return event.material;
    case 'ricochet':
      return 'steel';
    case 'enemyDestroyed':
      return 'enemyExplosion';
    case 'playerDestroyed':
      return 'greatExplosion';
    case 'beaconHit':
      return event.lamps > 0 ? 'beaconHit' : 'greatExplosion';
    case 'skidded':
      return 'skid';
    case 'enemyArrived':
    case 'playerReturned':
      return null;
    default:
      // The rest share a name with their cue, so a new event without one does not compile.
      return event.type;
  }
}

/** What the last tick sounds like. */
export function listen(game: Game): Heard[] {
  return listenTo(game, game.events, cueFor, CUES);
}

/** What some happenings sound like. Each cue comes once, from its nearest place. */
export function listenTo<Happening extends { at: Point }, Name extends string>(
  game: Game,
  happenings: readonly Happening[],
  cueOf: (happening: Happening) => Name | null,
  cues: CueBook<Name>,
): Heard[] {
  const heard = new Map<Name, Heard>();
  for (const happening of happenings) {
    const cue = cueOf(happening);
    if (!cue) continue;
    const next = cues[cue].bus === 'field' ? locate(game, cue, happening.at) : { cue, gain: 1, pan: 0 };
    if (next.gain > (heard.get(cue)?.gain ?? 0)) heard.set(cue, next);
  }
  return [...heard.values()];
}

/** The gain of each loop: a cross-fade of equal power, by the speed of the faster player. */
export function engineGains(game: Game | null): Record<EngineName, number> {
  if (!game || isOver(game)) return SILENT;
  let speed = -1;
  for (const { status, velocity } of leadingTanks(game))
    if (status === 'active') speed = Math.max(speed, distance(velocity, AT_REST));
  if (speed < 0) return SILENT;
  const effort = Math.min(1, speed / PLAYER.speed);
  return { idling: Math.sqrt(1 - effort), driving: Math.sqrt(effort) };
}

/** The nearer player sets the gain, and the point between them the pan. With none on the field, the beacon listens. */
function locate(game: Game, cue: string, at: Point): Heard {
  const players = leadingTanks(game).filter((player) => player.status === 'active');
  const ears: Point[] = players.length > 0 ? players : [game.beacon];
  const tiles = Math.min(...ears.map((ear) => distance(ear, at)));
  const middle = ears.reduce((sum, ear) => sum + ear.x, 0) / ears.length;
  return {
    cue,
    gain: 1 / (1 + Math.max(0, tiles - HEARING.near) / HEARING.halving),
    pan: HEARING.widestPan * Math.max(-1, Math.min(1, (at.x - middle) / HEARING.side)),
  };
}
