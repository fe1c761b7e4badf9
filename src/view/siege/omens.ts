import { Color } from 'three';
import type { BossKind } from '../../content/siege/names';
import { ABILITIES, BOSS_RULES, RAIDERS } from '../../content/siege/raiders';
import { TICKS_PER_SECOND } from '../../content/time';
import { gaitOf } from '../../sim/siege/march';
import { PLOT_SIZE, plotCentre } from '../../sim/siege/plots';
import { isBoss, within } from '../../sim/siege/raiders';
import type { Omen, Raider, Siege, Tower } from '../../sim/siege/state';
import { wayFrom, waysOf } from '../../sim/siege/ways';
import { FIRE } from '../effects/bursts';
import { Shape } from '../effects/sprites';
import { CLEARANCE, footOf } from './heights';
import type { Easel } from './paint/easel';
import { DANGER, WHITE } from './paint/inks';
import { Mark, RIM } from './paint/marks';
import { yawAlong } from './turning';

export const DOUSE = new Color('#4f8dff');
/** Plots that a juggernaut's charge covers. */
const CHARGE_PLOTS = Math.round(
  (RAIDERS.juggernaut.speed * BOSS_RULES.charge * ABILITIES.juggernaut.lasts) / TICKS_PER_SECOND / PLOT_SIZE,
);
/** The last share of a bombard's warning, in which its shell is in the air. */
const FLIGHT = 0.4;

/** Marks a tower that a douser is about to put out, or has. */
export function crossOut(tower: Tower, strength: number, { signs }: Easel): void {
  signs.paint(Mark.cross, tower.x, footOf(tower) + 0.8, tower.y, 1.6, DOUSE, strength);
}

/** `ripe` goes from 0 to 1 over the warning. */
type Telegraph = (siege: Siege, boss: Raider, omen: Omen, ripe: number, easel: Easel) => void;

const TELEGRAPHS: Record<BossKind, Telegraph> = {
  juggernaut(siege, boss, _, ripe, { signs }) {
    const way = wayFrom(waysOf(siege, gaitOf(boss)), boss.to).map(plotCentre);
    for (const [step, { x, y }] of way.slice(0, CHARGE_PLOTS + 1).entries()) {
      const next = way[step + 1];
      const lit = ripe * (CHARGE_PLOTS + 1) > step;
      if (!next || step === 0) continue;
      signs.paint(Mark.dangerSquare, x, CLEARANCE, y, PLOT_SIZE + RIM, DANGER, 1);
      signs.paint(Mark.chevron, x, CLEARANCE, y, 1.6, WHITE, lit ? 1 : 0.45, yawAlong(next.x - x, next.y - y));
    }
  },
  hatchery(_, __, { x, y }, ripe, { signs }) {
    // Two to each mite, streaming outwards: one alone looks like a cursor's corner.
    for (let i = 0; i < 2 * BOSS_RULES.hatch; i++) {
      const angle = (2 * Math.PI * i) / BOSS_RULES.hatch;
      const out = ABILITIES.hatchery.radius + 1.4 * ((2 * ripe + (i % 2) / 2) % 1);
      signs.paint(Mark.chevron, x - Math.sin(angle) * out, CLEARANCE, y - Math.cos(angle) * out, 1.3, WHITE, 1, angle);
    }
  },
  douser({ towers }, _, omen, ripe, easel) {
    for (const tower of towers) if (within(tower, omen, ABILITIES.douser.radius)) crossOut(tower, 0.4 + ripe, easel);
  },
  bombard(_, boss, { x, y }, ripe, { marks, air }) {
    // Under the tank that it aims at, which the player must see to get away.
    marks.paint(Mark.breach, x, CLEARANCE, y, 4.4 - 2 * ripe, DANGER, 1, ripe * Math.PI);
    for (let back = 6; back >= 0; back--) {
      const share = 1 - (1 - ripe) / FLIGHT - back * 0.02;
      if (share < 0) continue;
      const height = (1.5 + 28 * share) * (1 - share);
      air.paint(
        Shape.flame,
        boss.x + (x - boss.x) * share,
        height,
        boss.y + (y - boss.y) * share,
        1.5 - back * 0.15,
        FIRE,
        1.3,
        back,
      );
    }
  },
};

/** A boss's warning: a hatched disc that a ring fills as the time runs out, and a sign of what it will do there. */
export function drawOmens(siege: Siege, easel: Easel): void {
  for (const omen of siege.omens) {
    const boss = siege.raiders.find(({ id }) => id === omen.boss);
    if (!boss || !isBoss(boss.kind)) continue;
    const { radius, warning } = ABILITIES[boss.kind];
    const ripe = 1 - omen.wait / warning;
    const ink = boss.kind === 'douser' ? DOUSE : DANGER;
    easel.marks.paint(Mark.danger, omen.x, CLEARANCE, omen.y, 2 * radius + RIM, ink, 1);
    easel.signs.paint(Mark.ring, omen.x, CLEARANCE, omen.y, 2 * radius + RIM, ink, 1);
    easel.marks.paint(Mark.wave, omen.x, CLEARANCE, omen.y, 2 * radius * ripe + RIM, WHITE, 0.8);
    TELEGRAPHS[boss.kind](siege, boss, omen, ripe, easel);
  }
}
