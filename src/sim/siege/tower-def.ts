import { type Hand, TOWER_CARDS, type TowerCard } from '../../content/siege/cards';
import type { TowerKind } from '../../content/siege/names';
import type { Attack, Element, LevelBlock, TowerEffects } from '../../content/siege/tower-schema';
import { TOP_LEVEL, TOWER_EFFECTS, TOWERS } from '../../content/siege/towers';

export interface TowerDef extends LevelBlock, TowerEffects {
  id: TowerKind;
  level: number;
  element: Element;
  attack: Attack;
}

/** Sums of decimal fractions, without their binary dust. */
const tidy = (value: number): number => Math.round(value * 1e9) / 1e9;

export function cardServes({ element, effect }: TowerCard, kind: TowerKind): boolean {
  return TOWERS[kind].element === element && effect in TOWER_EFFECTS[kind];
}

/** The one definition that every system reads: three numbers from the level, and the effects from the cards. */
export function towerLevelDef(kind: TowerKind, level: number, hand: Hand = {}): TowerDef {
  const { element, attack, level1, level100 } = TOWERS[kind];
  const line = (stat: keyof LevelBlock): number =>
    tidy(level1[stat] + ((level100[stat] - level1[stat]) * (level - 1)) / (TOP_LEVEL - 1));
  const effects = { ...TOWER_EFFECTS[kind] };
  for (const [id, card] of Object.entries(TOWER_CARDS)) {
    const copies = Math.min(hand[id as keyof Hand] ?? 0, card.limit);
    if (cardServes(card, kind)) effects[card.effect] = tidy((effects[card.effect] ?? 0) + copies * card.add);
  }
  return {
    id: kind,
    level,
    element,
    attack,
    damage: line('damage'),
    range: line('range'),
    interval: line('interval'),
    ...effects,
  };
}

/** What each of the raiders that an arc hits takes. */
export function splitDamage(damage: number, hit: number, efficiency: number): number {
  return (damage * (1 + efficiency * (hit - 1))) / hit;
}
