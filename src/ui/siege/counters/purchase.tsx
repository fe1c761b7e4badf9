import type { VNode } from 'preact';
import { CARDS, type SoldCardId } from '../../../content/siege/cards';
import { SIEGE_STAGES } from '../../../content/siege/stages';
import { WEAPONS } from '../../../content/weapons/weapons';
import { useFocus } from '../../parts/buttons';
import { CloseButton, Panel } from '../../parts/panel';
import { aboutWeapon, weaponName } from '../../weapons/text/names';
import { Sprite } from '../armoury/sprite';
import { useSiegeDesk, type Ware } from '../desk';
import { FRESH_SIEGE } from '../fresh-siege';
import { Amount } from '../parts/amount';
import { Card } from '../parts/card';
import { StageChart } from '../parts/stage-chart';
import { aboutHazard } from '../text/quoted';
import { say } from '../text/say';
import { quote } from './text/quote';

function Goods({ ware }: { ware: Ware }): VNode {
  if ('card' in ware)
    return (
      <>
        <Card card={ware.card} siege={FRESH_SIEGE}>
          {quote('shop.limit', CARDS[ware.card])}
        </Card>
        <p class="small">{quote(`card.${ware.card as SoldCardId}`)}</p>
      </>
    );
  if ('weapon' in ware)
    return (
      <div class="goods">
        <Sprite weapon={ware.weapon} />
        <h3>{aboutWeapon(ware.weapon)}</h3>
      </div>
    );
  const { hazard } = SIEGE_STAGES[ware.stage];
  return (
    <div class="goods">
      <StageChart stage={ware.stage} />
      <div>
        <h3>{quote(`stage.${ware.stage}`)}</h3>
        {hazard && <p class="small">{aboutHazard(hazard)}</p>}
      </div>
    </div>
  );
}

function tagOf(ware: Ware): [name: string, price: number] {
  if ('stage' in ware) return [say(`stage.${ware.stage}.name`), SIEGE_STAGES[ware.stage].price];
  if ('card' in ware) return [say(`card.${ware.card}`), CARDS[ware.card].gold];
  return [weaponName(ware.weapon), WEAPONS[ware.weapon].gold];
}

/** A grey Buy can still be pressed: it answers with a sound, and the card stays open. */
export function Purchase({ ware }: { ware: Ware }): VNode {
  const { treasury } = useSiegeDesk();
  const { gold } = treasury.progress.value;
  const [name, price] = tagOf(ware);
  const close = (): void => {
    treasury.dialog.value = null;
  };
  return (
    <Panel
      name="purchase"
      title={name}
      subtitle={quote('purchase.title')}
      corner={<CloseButton onClick={close} focused={false} />}
    >
      <Goods ware={ware} />
      <div class="reckoning">
        <dl class="sums">
          <div>
            <dt class="label">{quote('purchase.price')}</dt>
            <dd>
              <Amount of="gold" value={price} />
            </dd>
          </div>
          <div>
            <dt class="label">{quote('purchase.purse')}</dt>
            <dd>
              <Amount of="gold" value={gold} />
            </dd>
          </div>
        </dl>
        {price > gold && <p class="small">{quote('purchase.short', { gold: price - gold })}</p>}
      </div>
      <button
        type="button"
        class="main"
        ref={useFocus()}
        aria-disabled={price > gold}
        onClick={() => treasury.buy(ware)}
      >
        {quote('buy')}
      </button>
    </Panel>
  );
}
