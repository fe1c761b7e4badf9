import {
  type CardId,
  KEEPER_CARDS,
  type KeeperCardId,
  TOWER_CARDS,
  type TowerCardId,
} from '../../../content/siege/cards';
import { TOWER_KINDS, type TowerKind } from '../../../content/siege/names';
import { SIEGE_BEACON } from '../../../content/siege/rules';
import type { EffectName } from '../../../content/siege/tower-schema';
import { TICKS_PER_SECOND } from '../../../content/time';
import { fullHealth } from '../../../sim/siege/beacon';
import { bonusOf, tankDef } from '../../../sim/siege/commander';
import type { Siege } from '../../../sim/siege/state';
import { cardServes, type TowerDef, towerLevelDef } from '../../../sim/siege/tower-def';
import { language } from '../../text/translate';
import { say } from './say';

export function decimal(value: number, places: number = 1): string {
  return value.toLocaleString(language.value, { maximumFractionDigits: value >= 100 ? 0 : places });
}

export function percent(share: number): string {
  return share.toLocaleString(language.value, { style: 'percent', maximumFractionDigits: 1 });
}

/** In full up to five digits, and shortened beyond, so that it fits a button. */
export function brief(value: number): string {
  const long = value >= 100_000;
  return Math.round(value).toLocaleString(
    language.value,
    long ? { notation: 'compact', maximumSignificantDigits: 3 } : {},
  );
}

export const wholeSeconds = (ticks: number): number => Math.ceil(ticks / TICKS_PER_SECOND);

export const tiles = (value: number): string => say('unit.tiles', { value: decimal(value, 2) });
export const duration = (value: number): string => say('unit.seconds', { value: decimal(value) });
export const perSecond = (value: string): string => say('unit.perSecond', { value });
const gain = (factor: number): string => `+${percent(factor - 1)}`;

const EFFECT_UNITS: Record<EffectName, (value: number) => string> = {
  splashRadius: tiles,
  slowPower: percent,
  slowDuration: duration,
  burnDps: (value) => perSecond(decimal(value)),
  burnDuration: duration,
  poisonDps: (value) => perSecond(decimal(value)),
  poisonWeakness: (value) => `+${percent(value)}`,
  poisonDuration: duration,
  bounces: decimal,
  targets: decimal,
  splitEfficiency: percent,
  executeThreshold: percent,
  auraDamage: gain,
  auraRate: gain,
};

export type Figure = [name: string, value: string];

/** A tower's special stats, but for those that it has none of until a card gives it some. */
export function effectsOf(def: TowerDef): Figure[] {
  return (Object.keys(EFFECT_UNITS) as EffectName[]).flatMap((effect): Figure[] => {
    const value = def[effect];
    return value ? [[say(`effect.${effect}`), EFFECT_UNITS[effect](value)]] : [];
  });
}

/** The three that a level changes. Range and rate have the places that show a single level's gain. */
export function levelFigures({ damage, range, interval }: TowerDef): Figure[] {
  return [
    [say('stat.damage'), decimal(damage)],
    [say('stat.range'), decimal(range, 2)],
    [say('stat.rate'), decimal(1 / interval, 3)],
  ];
}

const KEEPER_FIGURES: Record<KeeperCardId, (siege: Siege) => string> = {
  'heavy-shot': (siege) => decimal(tankDef(siege).damage),
  'quick-loader': (siege) => perSecond(decimal(TICKS_PER_SECOND / tankDef(siege).reload, 2)),
  grapeshot: (siege) => tiles(tankDef(siege).blast),
  ironclad: (siege) => decimal(tankDef(siege).armour),
  'storm-glass': (siege) => decimal(fullHealth(siege)),
  'lamp-oil': (siege) => decimal(bonusOf(siege, 'lamp-oil')),
};

export function isKeeperCard(card: CardId): card is KeeperCardId {
  return card in KEEPER_CARDS;
}

export function towerServedBy(card: TowerCardId): TowerKind {
  return TOWER_KINDS.find((kind) => cardServes(TOWER_CARDS[card], kind)) as TowerKind;
}

/** What one more copy of a card changes, worked out by the rules themselves. */
export function changeOf(card: CardId, siege: Siege): { name: string; from: string; to: string } {
  const { commander } = siege;
  const holding = {
    ...siege,
    commander: { ...commander, hand: { ...commander.hand, [card]: (commander.hand[card] ?? 0) + 1 } },
  };
  if (isKeeperCard(card))
    return {
      name: say(`keeperStat.${card}`, { waves: SIEGE_BEACON.oilEvery }),
      from: KEEPER_FIGURES[card](siege),
      to: KEEPER_FIGURES[card](holding),
    };
  const { effect } = TOWER_CARDS[card];
  const read = ({ commander: { hand } }: Siege): string =>
    EFFECT_UNITS[effect](towerLevelDef(towerServedBy(card), 1, hand)[effect] ?? 0);
  return { name: say(`effect.${effect}`), from: read(siege), to: read(holding) };
}
