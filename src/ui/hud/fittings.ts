import { type ReadonlySignal, signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import type { WeaponId } from '../../content/weapons/names';
import type { Game, Seat } from '../../sim/state';
import { isArmed } from '../../sim/weapons/state';
import { useGame } from '../desk';

/** The last crate that was taken. */
export interface Haul {
  game: Game;
  tick: number;
  seat: Seat;
  weapon: WeaponId;
}

/** The weapons' parts of the HUD. */
export interface Fittings {
  Arms: FunctionComponent<{ haul: ReadonlySignal<Haul | null> }>;
  WeaponTrigger: FunctionComponent;
}

/** They come with the weapons' own files, which are here before a game with weapons starts. */
export const fittings = signal<Fittings | null>(null);

/** Null in a game that has no weapons. */
export function useFittings(): Fittings | null {
  return useGame(isArmed) ? fittings.value : null;
}
