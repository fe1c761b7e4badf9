import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { PLAYER } from '../../content/rules';
import { SUPPLY_COLOURS, type SupplyKind } from '../../content/supplies';
import { seconds } from '../../content/time';
import type { Game } from '../../sim/state';
import { useGame } from '../desk';
import { supplyEffect } from '../text/supply-effect';
import { t } from '../text/translate';

/** The last supply that a person took, or the life that the score `earned`. */
export interface Find {
  game: Game;
  tick: number;
  kind: SupplyKind | 'earned';
}

/** Ticks. */
const FIND_SHOWN = seconds(5);

/** Names a supply as it is taken, and says what it does. */
export function FindNotice({ find }: { find: ReadonlySignal<Find | null> }): VNode {
  const kind = useGame(
    (game) => find.value?.game === game && game.tick < find.value.tick + FIND_SHOWN && find.value.kind,
  );
  const supply = kind === 'earned' ? 'lifebuoy' : kind;
  return (
    <li class="find" aria-live="polite">
      {supply && (
        <p class="plate" key={kind} style={{ '--colour': SUPPLY_COLOURS[supply] }}>
          <b>{supply === kind ? t(`supply.${supply}.name`) : t('hud.earned', { score: PLAYER.extraLifeScore })}</b>{' '}
          {supplyEffect(supply)}
        </p>
      )}
    </li>
  );
}
