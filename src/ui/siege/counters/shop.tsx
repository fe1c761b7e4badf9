import type { VNode } from 'preact';
import { CARD_IDS, CARDS, type CardId } from '../../../content/siege/cards';
import { ownsCard } from '../../../sim/siege/progress';
import { Icon } from '../../parts/icon';
import { useSiegeDesk } from '../desk';
import { FRESH_SIEGE } from '../fresh-siege';
import { Amount } from '../parts/amount';
import { Card } from '../parts/card';
import { say } from '../text/say';
import { Counter } from './counter';
import { quote } from './text/quote';

/** Those that cost gold come first, and stay in their places once bought. */
const SHELF = CARD_IDS.toSorted((a, b) => Number(CARDS[b].gold > 0) - Number(CARDS[a].gold > 0));

function Ware({ card }: { card: CardId }): VNode {
  const { progress, dialog } = useSiegeDesk().treasury;
  const owned = ownsCard(progress.value, card);
  const open = (): void => {
    if (!owned) dialog.value = { buy: { card } };
  };
  return (
    <button type="button" class="card-button" aria-disabled={owned} onClick={open}>
      <Card card={card} siege={FRESH_SIEGE}>
        {quote('first' in CARDS[card] ? 'shop.fading' : 'shop.limit', CARDS[card])}
        {owned ? (
          <span class="owned">
            <Icon name="check" />
            {quote('shop.owned')}
          </span>
        ) : (
          <span class="tag">
            {quote('buy')}
            <Amount of="gold" value={CARDS[card].gold} />
          </span>
        )}
      </Card>
    </button>
  );
}

export function Shop(): VNode {
  return (
    <Counter name="shop" title={say('shop.title')}>
      <div class="scroll">
        <p class="small">{quote('shop.about')}</p>
        <div class="shelf">
          {SHELF.map((card) => (
            <Ware key={card} card={card} />
          ))}
        </div>
      </div>
    </Counter>
  );
}
