import { HULL } from '../../content/rules';
import type { Point } from '../../content/stage';
import { SUPPLY } from '../../content/supplies';
import type { Field } from '../../sim/field';
import { ahead, gapTo, turned } from '../../sim/geometry';
import type { Game, Player } from '../../sim/state';
import type { Stance } from '../../sim/weapons/reach';
import { type Chart, rounded } from './chart';
import type { Prize } from './claims';
import { humanOf } from './human';
import { flightOf } from './lanes';

/** Tiles ahead of the human that are kept clear while they drive, and that count as their line of fire. */
const RIGHT_OF_WAY = 6;
const LINE_OF_FIRE = 12;
/** Tiles between hulls at which a human who stands facing the bot is waiting for it to move. */
const NUDGE = 0.6;

/** What the bot keeps clear of, in whole tiles. */
export interface Courtesies {
  human: (Stance & { driving: boolean }) | null;
  /** The prizes that it leaves, each with how far off it keeps. */
  left: (Point & { berth: number })[];
}

/** Whether the human has driven up against the bot. */
export function isInTheWay(game: Game, bot: Player): boolean {
  const human = humanOf(game);
  return !!human && gapTo(human, human.facing, bot, 2 * HULL.halfWidth) < NUDGE;
}

export function courtesiesOf(game: Game, bot: Player, left: readonly Prize[]): Courtesies {
  const human = humanOf(game);
  const driving = (tank: Player): boolean => tank.velocity.x !== 0 || tank.velocity.y !== 0 || isInTheWay(game, bot);
  const berth = (prize: Prize): number => ('kind' in prize && bot.effects.magnet > 0 ? SUPPLY.magnetRange : 1);
  return {
    human: human && { ...rounded(human), facing: human.facing, driving: driving(human) },
    left: left.map((prize) => ({ ...rounded(prize), berth: berth(prize) })),
  };
}

/** Keeps the bot off the human, out of their way and their line of fire, and off what is theirs. */
export function mindManners(chart: Chart, field: Field, { human, left }: Courtesies): void {
  for (const prize of left) {
    chart.charge(prize, prize.berth, 200);
    chart.charge(prize, prize.berth + 1, 1);
    // From any nearer it would snatch the prize in the moment that the human looks away.
    chart.charge(prize, prize.berth + 2, 0, 10);
  }
  if (!human) return;
  chart.charge(human, 0, 100);
  chart.charge(human, 1, 200);
  chart.charge(human, 2, 2, 8);
  chart.charge(human, 3, 0, 4);
  const clear = Math.min(LINE_OF_FIRE, flightOf(field, human));
  for (let tiles = 2; tiles <= clear; tiles++) {
    const urgency = human.driving ? Math.max(0, RIGHT_OF_WAY + 1 - tiles) : 0;
    for (const side of [-1, 0, 1]) {
      const at = ahead(ahead(human, human.facing, tiles), turned(human.facing, 1), side);
      chart.charge(at, 0, (side === 0 ? 2 : 0) + 2 * urgency, 6 + 30 * urgency);
    }
  }
}
