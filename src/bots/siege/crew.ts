import { seconds } from '../../content/time';
import { type Command, IDLE } from '../../sim/command';
import { isPartner } from '../../sim/seats';
import type { Siege } from '../../sim/siege/state';
import { type Building, createBuilder } from './builder';
import { createGunner } from './gunner';

export interface SiegeBot extends Building {
  /** Otherwise its tank stays parked. */
  fights: boolean;
}

export const SIEGE_BOTS = {
  idle: { towers: [], cunning: false, fights: false },
  /** What a newcomer might do. */
  plain: { towers: ['cannon', 'cannon', 'mortar', 'frost'], cunning: false, fights: false },
  skilled: {
    towers: ['cannon', 'cannon', 'ricochet', 'mortar', 'frost', 'dart', 'flame', 'tesla', 'sniper', 'beacon'],
    cunning: true,
    fights: true,
  },
  /** For Endless: its few strong towers stand under auras, and fire on a slowed crowd. */
  veteran: {
    towers: ['frost', 'ricochet', 'beacon', 'dart', 'sniper', 'frost', 'beacon', 'mortar', 'frost', 'beacon'],
    cunning: true,
    fights: true,
  },
} as const satisfies Record<string, SiegeBot>;

export type SiegeBotName = keyof typeof SIEGE_BOTS;

/** Ticks between a bot's orders. */
const THINK = seconds(1);

/** Seats a bot in each place, and returns the source of their commands. The first does the building. */
export function seatCrew(
  siege: Siege,
  chosen: SiegeBotName | SiegeBot,
  partner?: (siege: Siege) => Command,
): () => Command[] {
  const bot = typeof chosen === 'string' ? SIEGE_BOTS[chosen] : chosen;
  const builder = createBuilder(bot);
  const crews = siege.players.map((tank) => ({ tank, gunner: createGunner() }));
  return () =>
    crews.map(({ tank, gunner }) => {
      if (partner && isPartner(siege.setup, tank.seat)) return partner(siege);
      const command = bot.fights ? gunner(siege, tank) : IDLE;
      const order = tank.seat === 0 && siege.tick % THINK === 0 ? builder(siege) : null;
      return order ? { ...command, orders: [order] } : command;
    });
}
