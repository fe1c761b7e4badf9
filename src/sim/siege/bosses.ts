import type { BossKind } from '../../content/siege/names';
import { ABILITIES, BOSS_RULES } from '../../content/siege/raiders';
import type { Point } from '../../content/stage';
import { spot } from '../events';
import { distance } from '../geometry';
import { remove } from '../lists';
import { has, isBoss, releaseMites, within } from './raiders';
import type { Raider, Siege } from './state';
import { activeTanks, gunDamage, hurtTank } from './tanks';

const USES: Record<BossKind, (siege: Siege, boss: Raider, mark: Point) => void> = {
  juggernaut: (_, boss) => {
    boss.charging = ABILITIES.juggernaut.lasts;
  },
  hatchery: (siege, boss) => releaseMites(siege, boss, BOSS_RULES.hatch, false),
  douser: ({ towers }, _, mark) => {
    const { radius, lasts } = ABILITIES.douser;
    for (const tower of towers) if (within(tower, mark, radius)) tower.doused = lasts;
  },
  bombard: (siege, _, mark) => {
    for (const tank of activeTanks(siege)) {
      if (within(tank, mark, ABILITIES.bombard.radius)) hurtTank(siege, tank, gunDamage(siege, BOSS_RULES.bombardment));
    }
  },
};

/** A boss rests, marks the ground, stands for the warning, and strikes. Its omen goes with it if it is destroyed. */
export function commandBosses(siege: Siege): void {
  if (siege.omens.length > 0) {
    siege.omens = siege.omens.filter((omen) => siege.raiders.some(({ id, health }) => id === omen.boss && health > 0));
  }
  if (siege.effects.bell > 0) return;
  for (const boss of siege.raiders) {
    const { kind } = boss;
    if (boss.health <= 0 || !has(boss, 'boss') || !isBoss(kind)) continue;
    if (boss.charging > 0) boss.charging--;
    const { rest, warning, radius } = ABILITIES[kind];
    const omen = siege.omens.find((other) => other.boss === boss.id);
    if (omen && --omen.wait === 0) {
      remove(siege.omens, omen);
      boss.rest = rest;
      USES[kind](siege, boss, omen);
      siege.news.push({ type: 'bossStruck', at: spot(omen), kind, radius });
    } else if (!omen && --boss.rest <= 0) {
      const mark =
        kind === 'bombard' ? activeTanks(siege).sort((a, b) => distance(a, boss) - distance(b, boss))[0] : boss;
      if (!mark) continue;
      siege.omens.push({ boss: boss.id, x: mark.x, y: mark.y, wait: warning });
      siege.news.push({ type: 'bossWarned', at: spot(mark), kind });
    }
  }
}
