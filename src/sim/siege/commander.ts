import { KEEPER_CARDS, type KeeperCard, type KeeperCardId } from '../../content/siege/cards';
import { COMMANDER, TANK } from '../../content/siege/rules';
import { spot } from '../events';
import { curveAt } from './curve';
import type { Siege } from './state';

/** What the copies of a card add up to. */
export function bonusOf({ commander }: Siege, card: KeeperCardId): number {
  const { add, first = add }: KeeperCard = KEEPER_CARDS[card];
  const copies = commander.hand[card];
  return copies ? first + (copies - 1) * add : 0;
}

export function experienceNeeded(level: number): number {
  return curveAt(COMMANDER.experience, level);
}

export function gainExperience(siege: Siege, experience: number): void {
  const { commander } = siege;
  if (commander.level === COMMANDER.topLevel) return;
  commander.experience += experience;
  while (commander.level < COMMANDER.topLevel && commander.experience >= experienceNeeded(commander.level)) {
    commander.experience -= experienceNeeded(commander.level++);
    commander.picks++;
    siege.news.push({ type: 'promoted', at: spot(siege.beacon), level: commander.level });
  }
}

export interface TankDef {
  damage: number;
  /** Ticks between shots. */
  reload: number;
  /** Tiles. */
  blast: number;
  armour: number;
}

/** The keepers' tanks, as the commander's level and cards make them. */
export function tankDef(siege: Siege): TankDef {
  const { level } = siege.commander;
  const share = siege.players.length > 1 ? TANK.coopShare : 1;
  return {
    damage: curveAt(TANK.damage, level) * (1 + bonusOf(siege, 'heavy-shot')) * share,
    reload: TANK.reload - bonusOf(siege, 'quick-loader'),
    blast: TANK.blast + bonusOf(siege, 'grapeshot'),
    armour: curveAt(TANK.armour, level) * (1 + bonusOf(siege, 'ironclad')),
  };
}
