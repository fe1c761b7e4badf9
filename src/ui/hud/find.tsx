import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { PLAYER } from '../../content/rules';
import { SUPPLY_COLOURS, type SupplyKind } from '../../content/supplies';
import { seconds } from '../../content/time';
import type { Game, Seat } from '../../sim/state';
import { useGame } from '../desk';
import { seatName } from '../text/names';
import { supplyEffect } from '../text/supply-effect';
import { t } from '../text/translate';

/** The last supply that a person took, the life that the score `earned`, or any that brought a person `back`. */
export interface Find {
  game: Game;
  tick: number;
  kind: SupplyKind | 'earned' | 'back';
  /** Who is back. */
  seat?: Seat;
}

/** Ticks. */
const FIND_SHOWN = seconds(5);

export const isFresh = (find: Find | null, game: Game): find is Find =>
  find?.game === game && game.tick < find.tick + FIND_SHOWN;

const supplyOf = (kind: Find['kind']): SupplyKind => (kind === 'earned' || kind === 'back' ? 'lifebuoy' : kind);

export function FindWords({ find: { game, kind, seat = 0 } }: { find: Find }): VNode {
  if (kind === 'back')
    return <b>{t(game.setup.partner ? 'hud.back' : 'hud.seatBack', { name: seatName(game.setup, seat, 'player') })}</b>;
  return (
    <>
      <b>{kind === 'earned' ? t('hud.earned', { score: PLAYER.extraLifeScore }) : t(`supply.${kind}.name`)}</b>{' '}
      {supplyEffect(supplyOf(kind))}
    </>
  );
}

/** Names a supply as it is taken, and says what it does. */
export function FindNotice({ find }: { find: ReadonlySignal<Find | null> }): VNode {
  const fresh = useGame((game) => isFresh(find.value, game) && find.value);
  return (
    <li class="find" aria-live="polite">
      {fresh && (
        <p class="plate" key={fresh.kind} style={{ '--colour': SUPPLY_COLOURS[supplyOf(fresh.kind)] }}>
          <FindWords find={fresh} />
        </p>
      )}
    </li>
  );
}
