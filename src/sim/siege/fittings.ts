import { distance } from '../geometry';
import { hooksOf } from './hooks';
import type { Siege, Tower } from './state';
import { type TowerDef, towerLevelDef } from './tower-def';

/** A standing tower's definition, and the factors from the best aura that reaches it. Auras don't stack. */
export interface Fitting {
  def: TowerDef;
  damageFactor: number;
  rateFactor: number;
}

// Only a memo: a copied siege works out the same fittings again.
const memo = new WeakMap<Siege, { refits: number; byTower: Map<Tower, Fitting> }>();

export function fittingOf(siege: Siege, tower: Tower): Fitting {
  let known = memo.get(siege);
  if (known?.refits !== siege.refits) {
    known = { refits: siege.refits, byTower: fitAll(siege) };
    memo.set(siege, known);
  }
  return known.byTower.get(tower) as Fitting;
}

/** Tiles, as the weather leaves it now. */
export function rangeOf(siege: Siege, tower: Tower): number {
  return fittingOf(siege, tower).def.range * (hooksOf(siege).rangeShare?.(siege.tick, tower) ?? 1);
}

function fitAll({ towers, commander }: Siege): Map<Tower, Fitting> {
  const defined = towers.map((tower) => ({ tower, def: towerLevelDef(tower.kind, tower.level, commander.hand) }));
  const masts = defined.filter(({ def }) => def.auraDamage);
  return new Map(
    defined.map(({ tower, def }) => {
      const aura = masts.find((mast) => mast.tower !== tower && distance(mast.tower, tower) <= mast.def.range)?.def;
      return [tower, { def, damageFactor: aura?.auraDamage ?? 1, rateFactor: aura?.auraRate ?? 1 }];
    }),
  );
}
