import type { Point } from '../../content/stage';
import { within } from '../../sim/siege/raiders';
import type { Overlay } from '../overlay';
import { GILT, letter } from './lettering';

/** Seconds. */
const LIFE = 1;
/** Scrap joins a figure that is this many seconds old at most, and this many tiles away. */
const JOIN = { age: 0.45, tiles: 3.5 };
const MOST = 8;

/** Scrap, shown where it was earned. Kills close together add up to one figure, so a crowd doesn't vanish under them. */
export class Takings {
  private readonly pops: { at: Point; scrap: number; age: number }[] = [];

  clear(): void {
    this.pops.length = 0;
  }

  add(at: Point, scrap: number): void {
    if (scrap === 0) return;
    const near = this.pops.find((pop) => pop.age < JOIN.age && within(pop.at, at, JOIN.tiles));
    if (near) near.scrap += scrap;
    else if (this.pops.push({ at, scrap, age: 0 }) > MOST) this.pops.shift();
  }

  /** Says whether there was any to move. */
  advance(elapsed: number): boolean {
    const moved = this.pops.length > 0;
    for (const pop of this.pops) pop.age += elapsed;
    while (this.pops[0] && this.pops[0].age >= LIFE) this.pops.shift();
    return moved;
  }

  sign(overlay: Overlay): void {
    const { pen, seen } = overlay;
    for (const { at, scrap, age } of this.pops) {
      if (!overlay.project(at, 0.6, 1 + age)) continue;
      pen.globalAlpha = Math.min(1, 3 * (1 - age / LIFE));
      letter(pen, Math.min(20, 8 + overlay.scaleAt(at) * 0.4));
      pen.fillStyle = GILT;
      pen.strokeText(`+${scrap}`, seen.x, seen.y);
      pen.fillText(`+${scrap}`, seen.x, seen.y);
    }
    pen.globalAlpha = 1;
  }
}
