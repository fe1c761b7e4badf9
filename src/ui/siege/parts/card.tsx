import type { ComponentChildren, VNode } from 'preact';
import { LAMP_COLOUR, SEAT_COLOURS } from '../../../content/colours';
import { type CardId, KEEPER_CARDS, type KeeperCardId, TOWER_CARDS } from '../../../content/siege/cards';
import type { EffectName } from '../../../content/siege/tower-schema';
import { TOWER_COLOURS } from '../../../content/siege/towers';
import type { Siege } from '../../../sim/siege/state';
import { Portrait } from '../../parts/portrait';
import { t } from '../../text/translate';
import { changeOf, isKeeperCard, towerServedBy } from '../text/figures';
import { say } from '../text/say';
import { Glyph, type GlyphName } from './glyph';
import { Likeness } from './likeness';

/** Cards of one suit share a picture, so each also wears the sign of what it raises. */
const EMBLEMS: Record<KeeperCardId | EffectName, GlyphName> = {
  'heavy-shot': 'shell',
  'quick-loader': 'fast',
  grapeshot: 'blast',
  ironclad: 'plated',
  'storm-glass': 'shielded',
  'lamp-oil': 'repairs',
  splashRadius: 'blast',
  slowPower: 'flake',
  slowDuration: 'hazard',
  burnDps: 'flame',
  burnDuration: 'hazard',
  poisonDps: 'drop',
  poisonWeakness: 'crack',
  poisonDuration: 'hazard',
  bounces: 'bounce',
  targets: 'splits',
  splitEfficiency: 'bolt',
  executeThreshold: 'gunner',
  auraDamage: 'shell',
  auraRate: 'fast',
};

function suitOf(card: CardId): { name: string; colour: string; picture: VNode } {
  if (isKeeperCard(card))
    return KEEPER_CARDS[card].serves === 'tank'
      ? { name: say('tank'), colour: SEAT_COLOURS[0], picture: <Portrait of="keeper-1" /> }
      : { name: t('hud.beacon'), colour: LAMP_COLOUR, picture: <Portrait of="beacon" /> };
  const kind = towerServedBy(card);
  return {
    name: `${say(`element.${TOWER_CARDS[card].element}`)} · ${say(`tower.${kind}.name`)}`,
    colour: TOWER_COLOURS[kind],
    picture: <Likeness of={kind} />,
  };
}

/** A card, with what its next copy would change in a siege. `children` are its foot. */
export function Card({ card, siege, children }: { card: CardId; siege: Siege; children: ComponentChildren }): VNode {
  const suit = suitOf(card);
  const { name, from, to } = changeOf(card, siege);
  return (
    <span class="card" style={{ '--colour': suit.colour }}>
      <span class="art">
        {suit.picture}
        <span class="emblem">
          <Glyph name={EMBLEMS[isKeeperCard(card) ? card : TOWER_CARDS[card].effect]} />
        </span>
      </span>
      <span class="wording">
        <span class="label">{suit.name}</span>
        <b class="name">{say(`card.${card}`)}</b>
        <span class="small">{name}</span>
        <span class="change">
          {from} <Glyph name="to" label="→" /> <b>{to}</b>
        </span>
        <span class="foot small">{children}</span>
      </span>
    </span>
  );
}
