import { TICKS_PER_SECOND } from '../../content/time';
import { HACKS, KNACKS } from '../../content/weapons/weapons';
import type { Direction } from '../command';
import { spot } from '../events';
import { distance } from '../geometry';
import type { Game, Seat } from '../state';
import type { Front } from './front';
import type { Foe, Hack } from './state';

const MALWARE = KNACKS.malware_scythe;

export function isTurned({ hack }: Foe): boolean {
  return hack !== undefined && hack.turned > 0;
}

/** It can neither drive nor shoot. */
export function isReeling({ hack }: Foe): boolean {
  return hack !== undefined && hack.knocked + hack.stunned > 0;
}

/** The share of its speed that it has lost. */
export function dragOn({ hack }: Foe): number {
  return hack !== undefined && hack.slowed > 0 ? 1 - HACKS.slowPace : 0;
}

function hackOf(foe: Foe): Hack {
  const clean = { knocked: 0, stunned: 0, braced: 0, slowed: 0, infected: 0, turned: 0, patched: false };
  foe.hack ??= { ...clean, towards: 'north', seat: 0 };
  return foe.hack;
}

/** The share of a knock or a stun that a foe takes now. A full one braces it against the next. */
function brace(front: Front, foe: Foe): number {
  const hack = hackOf(foe);
  if (hack.braced > 0) return front.gives(foe) * HACKS.bracedShare;
  hack.braced = HACKS.braced;
  return front.gives(foe);
}

export function knock(front: Front, foe: Foe, towards: Direction, tiles: number): void {
  const knocked = Math.round((tiles * brace(front, foe) * TICKS_PER_SECOND) / HACKS.knockSpeed);
  Object.assign(hackOf(foe), { knocked, towards });
}

export function stun(front: Front, foe: Foe, ticks: number): void {
  const hack = hackOf(foe);
  hack.stunned = Math.max(hack.stunned, Math.round(ticks * brace(front, foe)));
}

export function slow(foe: Foe, ticks: number): void {
  hackOf(foe).slowed = ticks;
}

/** An infection is renewed and never stacked, and its bites keep their beat. */
export function infect(foe: Foe, seat: Seat): void {
  const hack = hackOf(foe);
  hack.infected = MALWARE.lasts - ((MALWARE.lasts - hack.infected) % MALWARE.interval);
  hack.seat = seat;
}

/** Says whether it worked. */
export function turn(front: Front, foe: Foe, seat: Seat): boolean {
  if (front.isBoss(foe) || foe.hack?.patched) return false;
  Object.assign(hackOf(foe), { turned: KNACKS.sql_injector.turn, patched: true, seat });
  front.game.events.push({ type: 'enemyTurned', at: spot(foe) });
  return true;
}

/** Called for an enemy that has just been destroyed, by whatever means, with those that live. */
export function passOnInfection(game: Game, host: Foe, living: () => readonly Foe[]): void {
  if (!host.hack?.infected) return;
  const near = living().filter((foe) => !isTurned(foe) && distance(host, foe) <= MALWARE.spread);
  for (const foe of near) infect(foe, host.hack.seat);
  if (near.length > 0) game.events.push({ type: 'infectionSpread', at: spot(host), to: near.map(spot) });
}

export function sufferHacks(front: Front): void {
  for (const foe of front.foes()) {
    const { hack } = foe;
    if (!hack) continue;
    if (hack.knocked > 0) front.shove(foe, hack.towards, HACKS.knockSpeed / TICKS_PER_SECOND);
    // Before the count, so that a host that dies of its last bite is still infected.
    if (hack.infected % MALWARE.interval === 1) front.gnaw(foe, MALWARE.bite, hack.seat);
    if (hack.knocked > 0) hack.knocked--;
    if (hack.stunned > 0) hack.stunned--;
    if (hack.braced > 0) hack.braced--;
    if (hack.slowed > 0) hack.slowed--;
    if (hack.infected > 0) hack.infected--;
    if (hack.turned > 0) hack.turned--;
  }
}
