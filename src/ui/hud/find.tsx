import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { PLAYER } from '../../content/rules';
import { SUPPLY_COLOURS, type SupplyKind } from '../../content/supplies';
import { seconds } from '../../content/time';
import type { Game } from '../../sim/state';
import { useGame } from '../desk';
import { supplyEffect } from '../text/supply-effect';
import { t } from '../text/translate';

/** The last supply that a person took, the life that the score `earned`, or any that brought the bot's partner `back`. */
export interface Find {
  game: Game;
  tick: number;
  kind: SupplyKind | 'earned' | 'back';
}

/** Ticks. */
const FIND_SHOWN = seconds(5);

export const isFresh = (find: Find | null, game: Game): find is Find =>
  find?.game === game && game.tick < find.tick + FIND_SHOWN;

const supplyOf = (kind: Find['kind']): SupplyKind => (kind === 'earned' || kind === 'back' ? 'lifebuoy' : kind);

export function FindWords({ kind }: Pick<Find, 'kind'>): VNode {
  if (kind === 'back') return <b>{t('hud.back')}</b>;
  return (
    <>
      <b>{kind === 'earned' ? t('hud.earned', { score: PLAYER.extraLifeScore }) : t(`supply.${kind}.name`)}</b>{' '}
      {supplyEffect(supplyOf(kind))}
    </>
  );
}

/** Names a supply as it is taken, and says what it does. */
export function FindNotice({ find }: { find: ReadonlySignal<Find | null> }): VNode {
  const kind = useGame((game) => isFresh(find.value, game) && find.value.kind);
  return (
    <li class="find" aria-live="polite">
      {kind && (
        <p class="plate" key={kind} style={{ '--colour': SUPPLY_COLOURS[supplyOf(kind)] }}>
          <FindWords kind={kind} />
        </p>
      )}
    </li>
  );
}
