import type { Command } from '../../sim/command';
import type { Siege } from '../../sim/siege/state';
import { stepSiege } from '../../sim/siege/step';
import { isOver } from '../../sim/step';
import { type SiegeBot, type SiegeBotName, seatCrew } from './crew';
import { siegePartnerCommand } from './partner';

export { SIEGE_BOTS, type SiegeBot, type SiegeBotName } from './crew';

/** A crew with the partner in its seat. The page does without this, as it fetches the partner apart. */
export function seatSiegeBots(siege: Siege, bot: SiegeBotName | SiegeBot): () => Command[] {
  return seatCrew(siege, bot, siegePartnerCommand);
}

/** Plays until the run ends or the clock reads `lastTick`. */
export function playSiege(siege: Siege, bot: SiegeBotName | SiegeBot, lastTick: number = Infinity): Siege {
  const commands = seatSiegeBots(siege, bot);
  while (!isOver(siege) && siege.tick < lastTick) stepSiege(siege, commands());
  return siege;
}
