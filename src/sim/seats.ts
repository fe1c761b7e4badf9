import type { Setup } from './setup';
import type { Game, Player, Seat } from './state';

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

const isIn = ({ status }: Player): boolean => status !== 'out';

/** The tanks that eye and ear go with: the people's, or the bot's while they are out. */
export function leadingTanks({ setup, players }: Game): readonly Player[] {
  const left = players.every(isIn) ? players : players.filter(isIn);
  return setup.partner ? left.slice(0, 1) : left;
}

/** Whether the bot is playing on by itself. */
export function isBotAlone({ setup, players }: Game): boolean {
  return !!setup.partner && players[HUMAN_SEAT]?.status === 'out';
}
