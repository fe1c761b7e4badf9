import type { VNode } from 'preact';
import { CARD_IDS, CARDS, type CardId } from '../../../content/siege/cards';
import { offerOf } from '../../../sim/siege/cards';
import type { Siege } from '../../../sim/siege/state';
import { useDesk } from '../../desk';
import { useFocus } from '../../parts/buttons';
import { CloseButton, Panel } from '../../parts/panel';
import { useSiege, useSiegeDesk } from '../desk';
import { Card } from '../parts/card';
import { say } from '../text/say';

function Choice({ card, siege, first }: { card: CardId; siege: Siege; first: boolean }): VNode {
  const { post } = useSiegeDesk();
  const button = useFocus();
  const [held, { limit }] = [siege.commander.hand[card] ?? 0, CARDS[card]];
  return (
    <button type="button" class="card-button" ref={first ? button : null} onClick={() => post.pick(card)}>
      <Card card={card} siege={siege}>
        {say('offer.held', { held, limit })}
      </Card>
    </button>
  );
}

export function Hand(): VNode | null {
  const { commander } = useSiege((now) => [now.commander.picked]);
  const held = CARD_IDS.filter((card) => commander.hand[card]);
  return held.length === 0 ? null : (
    <ul class="hand" aria-label={say('offer.hand')}>
      {held.map((card) => (
        <li key={card}>
          {say(`card.${card}`)} <b>×{commander.hand[card]}</b>
        </li>
      ))}
    </ul>
  );
}

/** Closing it keeps the pick for later. */
export function Offer(): VNode {
  const { sheet } = useDesk();
  const siege = useSiege(({ commander }) => [commander.picked]);
  const { picks, picked } = siege.commander;
  const close = (): void => {
    sheet.value = null;
  };
  return (
    <Panel
      name="offer"
      title={say('offer.title')}
      subtitle={say('offer.picks', { picks })}
      corner={<CloseButton onClick={close} focused={false} />}
    >
      <div class="spread" key={picked}>
        {offerOf(siege).map((card, index) => (
          <Choice key={card} card={card} siege={siege} first={index === 0} />
        ))}
      </div>
      {siege.towers.every(({ kind }) => kind === 'cannon') && <p class="small">{say('offer.plain')}</p>}
      <Hand />
    </Panel>
  );
}
