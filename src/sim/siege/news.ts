import type { CardId } from '../../content/siege/cards';
import type { BossKind, RaiderKind, TowerKind } from '../../content/siege/names';
import type { Medal } from '../../content/siege/rules';
import type { Point } from '../../content/stage';

interface Details {
  built: { tower: number; kind: TowerKind };
  levelled: { tower: number; kind: TowerKind; level: number };
  sold: { kind: TowerKind; scrap: number };
  /** `targets` are the places that it shot at. An arc's or a pulse's are those of exactly the raiders that it hit. */
  towerFired: { tower: number; kind: TowerKind; range: number; targets: Point[] };
  /** A shot or a disc hit, or a bomb burst with this radius. */
  struck: { kind: TowerKind; radius: number };
  /** A raider that is immune to bounces stopped a disc. */
  discCaught: unknown;
  shieldHit: { raider: number; left: number };
  executed: unknown;
  /** A tank's shell burst among raiders. */
  blast: { radius: number };
  raiderArrived: { kind: RaiderKind };
  /** At a tank or a wall. */
  raiderFired: { raider: number; towards: Point };
  raiderDestroyed: { kind: RaiderKind; scrap: number };
  repaired: { radius: number };
  /** It has lost patience, and climbs over towers from now on. */
  enraged: unknown;
  rammed: unknown;
  bossArrived: { kind: BossKind };
  bossWarned: { kind: BossKind };
  bossStruck: { kind: BossKind; radius: number };
  waveBegan: { wave: number; bonus: number };
  waveCleared: { wave: number; scrap: number };
  medalEarned: { medal: Medal };
  promoted: { level: number };
  cardPicked: { card: CardId };
  stormBegan: unknown;
  froze: unknown;
  iceCracked: unknown;
  thawed: unknown;
  /** Something went through the ice. */
  sank: unknown;
  pressFell: unknown;
}

/** Siege's own events. The rules never read them. */
export type News = { [Type in keyof Details]: { type: Type; at: Point } & Details[Type] }[keyof Details];
