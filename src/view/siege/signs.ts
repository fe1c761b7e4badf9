import { MathUtils } from 'three';
import { DANGER_COLOUR, SEAT_COLOURS } from '../../content/colours';
import { TOWER_COLOURS } from '../../content/siege/towers';
import type { Point } from '../../content/stage';
import { cycle } from '../../sim/lists';
import { fullShield, isBoss } from '../../sim/siege/raiders';
import type { Siege } from '../../sim/siege/state';
import { crewOf } from '../../sim/siege/tanks';
import type { Tanks } from '../field/tanks';
import { sideColourOf } from '../field/turncoats';
import { MIDDLE } from '../land/relief';
import { INK, type Overlay } from '../overlay';
import type { Crowd } from './crowd';
import { crowding } from './crowding';
import { footOf } from './heights';
import { GILT, letter } from './lettering';

const EMPTY = '#4a4d42';
const SHIELD = '#ffe9a8';
const CROWN = [
  [-0.8, 0],
  [-1, 1.1],
  [-0.4, 0.65],
  [0, 1.4],
  [0.4, 0.65],
  [1, 1.1],
  [0.8, 0],
] as const;
/** CSS pixels to a tile, between which signs grow with what they stand over. */
const SCALE = { least: 13, most: 40 };
/** The share of a raider that dust must hide for it to lose its bar and its marker. */
const BLIND = 0.45;
/** The share of its hit points that a raider in a full crowd must have lost to get a bar. */
const SCRATCH = 0.25;
/** Off screen, one marker stands for all the raiders in each of this many directions. */
const BEARINGS = 10;
const CENTRE = { x: MIDDLE, y: MIDDLE };
const marked = new Set<number>();

function scaleOf(at: Point, overlay: Overlay): number {
  return MathUtils.clamp(overlay.scaleAt(at), SCALE.least, SCALE.most);
}

/** A bar centred on the last projected point. */
function bar(
  { pen, seen }: Overlay,
  width: number,
  height: number,
  share: number,
  colour: string,
  rise: number = 0,
): void {
  const across = Math.round(width);
  const left = Math.round(seen.x - across / 2);
  const top = Math.round(seen.y - height - rise);
  pen.fillStyle = INK;
  pen.fillRect(left - 1, top - 1, across + 2, height + 2);
  pen.fillStyle = EMPTY;
  pen.fillRect(left, top, across, height);
  pen.fillStyle = colour;
  pen.fillRect(left, top, Math.ceil(across * share), height);
}

/** Cuts the last bar into quarters. */
function notch({ pen, seen }: Overlay, width: number, height: number): void {
  pen.fillStyle = INK;
  for (let i = -1; i <= 1; i++)
    pen.fillRect(Math.round(seen.x + (i * width) / 4), Math.round(seen.y - height), 1, height);
}

/** A level figure at the foot of each tower that has been levelled. */
export function signTowers({ towers }: Siege, overlay: Overlay): void {
  const { pen, seen } = overlay;
  const scale = scaleOf(CENTRE, overlay);
  letter(pen, scale * 0.36 + 4);
  for (const tower of towers) {
    if (tower.level === 1 || !overlay.project(tower, footOf(tower), -0.68)) continue;
    const x = seen.x + overlay.scaleAt(tower) * 0.6;
    pen.fillStyle = TOWER_COLOURS[tower.kind];
    pen.strokeText(`${tower.level}`, x, seen.y + 2);
    pen.fillText(`${tower.level}`, x, seen.y + 2);
  }
}

/** Bars over raiders that are hurt, and markers for those off screen. */
export function signTroops(siege: Siege, crowd: Crowd, overlay: Overlay): void {
  const crowded = crowding(siege);
  marked.clear();
  for (const raider of siege.raiders) {
    const figure = crowd.figureOf(raider);
    if (figure.veil > BLIND || isBoss(raider.kind)) continue;
    const { radius } = figure;
    if (!overlay.project(figure, figure.lift + radius, radius)) {
      const bearing = Math.round((overlay.bearing() * BEARINGS) / (2 * Math.PI));
      if (!marked.has(bearing) && overlay.marker(figure, sideColourOf(raider), 'arrow')) marked.add(bearing);
      continue;
    }
    const scale = scaleOf(figure, overlay);
    const width = scale * radius * (1.5 - 0.3 * crowded);
    const height = scale > 20 && crowded < 0.5 ? 3 : 2;
    if (raider.health < raider.fullHealth * (1 - SCRATCH * crowded))
      bar(overlay, width, height, raider.health / raider.fullHealth, sideColourOf(raider));
    if (raider.shield > 0 && raider.shield < fullShield(raider.wave))
      bar(overlay, width, height, raider.shield / fullShield(raider.wave), SHIELD, height + 1);
  }
}

/** A crown that stands `rise` above the last projected point. */
function crown({ pen, seen }: Overlay, size: number, rise: number): void {
  pen.beginPath();
  for (const [x, y] of CROWN) pen.lineTo(seen.x + x * size, seen.y - rise - y * size);
  pen.closePath();
  pen.lineWidth = 4;
  pen.strokeStyle = INK;
  pen.fillStyle = GILT;
  pen.stroke();
  pen.fill();
}

/** A boss always has its bar, in a pale frame under a crown, and over all others. */
export function signBosses({ raiders }: Siege, crowd: Crowd, overlay: Overlay): void {
  const { pen, seen } = overlay;
  for (const raider of raiders) {
    const figure = crowd.figureOf(raider);
    if (figure.veil > BLIND || !isBoss(raider.kind) || overlay.marker(figure, DANGER_COLOUR, 'alarm')) continue;
    overlay.project(figure, figure.lift + 1.2, 1.1);
    const scale = scaleOf(figure, overlay);
    const width = 2 * Math.round(scale * 1.4);
    const height = Math.round(scale * 0.2 + 1);
    pen.fillStyle = SHIELD;
    pen.fillRect(Math.round(seen.x - width / 2) - 2, Math.round(seen.y - height) - 2, width + 4, height + 4);
    bar(overlay, width, height, raider.health / raider.fullHealth, DANGER_COLOUR);
    notch(overlay, width, height);
    crown(overlay, scale * 0.25 + 4, height + 4);
  }
}

/** Each tank's armour, in its player's colour. It always shows, with a pointer that finds the tank among the towers. */
export function signTanks(siege: Siege, tanks: Tanks, steepness: number, overlay: Overlay): void {
  for (const player of siege.players) {
    const at = tanks.shownAt(player);
    const colour = cycle(SEAT_COLOURS, player.seat);
    if (player.status !== 'active' || overlay.marker(at, colour, 'drop')) continue;
    // Under the tank, as its weapon is over it.
    overlay.project(at, 0, -0.25 - steepness);
    const scale = scaleOf(at, overlay);
    const height = Math.round(scale * 0.1 + 2);
    bar(overlay, scale * 1.7, height, crewOf(siege, player).armour, colour);
    notch(overlay, scale * 1.7, height);
    overlay.pointer(colour, 'up');
  }
}
