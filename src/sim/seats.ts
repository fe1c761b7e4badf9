import type { Setup } from './setup';
import type { Seat } from './state';

export const HUMAN_SEAT = 0;
export const PARTNER_SEAT = 1;

export const WITH_PARTNER = { players: 2, partner: true } as const;

/** The people who play, as against the tanks on the field. They have the first seats. */
export function humansOf({ players, partner }: Setup): 1 | 2 {
  return partner ? 1 : players;
}

export function isPartner({ partner }: Setup, seat: Seat | null): boolean {
  return !!partner && seat === PARTNER_SEAT;
}
