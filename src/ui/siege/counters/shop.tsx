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

/** A card stays in its place once bought. */
const SHELVES = {
  sold: CARD_IDS.filter((card) => CARDS[card].gold > 0),
  given: CARD_IDS.filter((card) => CARDS[card].gold === 0),
};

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
            <Amount of="gold" value={CARDS[card].gold} short={CARDS[card].gold > progress.value.gold} />
          </span>
        )}
      </Card>
    </button>
  );
}

function Shelf({ name }: { name: keyof typeof SHELVES }): VNode {
  return (
    <>
      <h2>{quote(`shop.${name}`)}</h2>
      <div class="shelf">
        {SHELVES[name].map((card) => (
          <Ware key={card} card={card} />
        ))}
      </div>
    </>
  );
}

export function Shop(): VNode {
  return (
    <Counter name="shop" title={say('shop.title')}>
      <div class="scroll">
        <p class="small">{quote('shop.about')}</p>
        <Shelf name="sold" />
        <Shelf name="given" />
      </div>
    </Counter>
  );
}
