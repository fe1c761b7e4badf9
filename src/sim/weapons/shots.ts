import { SHELL_HALF_WIDTH } from '../../content/rules';
import type { Point } from '../../content/stage';
import { stopsShells } from '../../content/terrain';
import { TICKS_PER_SECOND } from '../../content/time';
import { HACKS, KNACKS, WEAPONS } from '../../content/weapons/weapons';
import { spot } from '../events';
import { terrainAt } from '../field';
import { overlap } from '../geometry';
import { remove } from '../lists';
import type { Seat } from '../state';
import { blast, lightDrums } from './blasts';
import { compile, stickDrive } from './charges';
import type { Front } from './front';
import { turn } from './hacks';
import { hostiles } from './reach';
import type { Foe, Shot, ShotKind } from './state';

/** `foe` is missing where the shot met a wall or ran out. */
type Landing = (front: Front, shot: Shot, foe: Foe | undefined) => void;

const figuresOf = (kind: ShotKind): { speed: number; reach: number; power: number } =>
  kind === 'turncoat' ? HACKS.turncoat : { ...WEAPONS[kind], speed: KNACKS[kind].speed };

const wounds: Landing = (front, { kind, seat }, foe) => {
  if (foe) front.hurt(foe, figuresOf(kind).power, seat);
};

const LANDINGS: Record<ShotKind, Landing> = {
  bit_pistol: wounds,
  packet_machine_gun: wounds,
  turncoat: wounds,
  usb_launcher: (front, shot, foe) => stickDrive(front, shot, foe, shot.seat),
  sql_injector(front, shot, foe) {
    if (foe && !turn(front, foe, shot.seat)) wounds(front, shot, foe);
  },
  kernel_cannon(front, shot) {
    const { radius } = KNACKS.kernel_cannon;
    front.game.events.push({ type: 'weaponBurst', at: spot(shot), weapon: 'kernel_cannon', radius });
    blast(front, shot, radius, WEAPONS.kernel_cannon.power, shot.seat);
  },
  supreme_compiler: (front, shot) => compile(front, shot, shot.seat),
};

/** Starts a shot in the middle of its hull, like a shell. `towards` may have any length. */
export function launch({ game }: Front, kind: ShotKind, from: Point, towards: Point, seat: Seat): void {
  const length = Math.sqrt(towards.x * towards.x + towards.y * towards.y);
  const heading = { x: towards.x / length, y: towards.y / length };
  game.arsenal.shots.push({ id: game.nextId++, kind, seat, ...spot(from), heading, range: figuresOf(kind).reach });
}

/** No shot goes as much as a cell in a tick, so none skips a wall. They pass keepers, shells and turncoats. */
export function flyShots(front: Front): void {
  const { arsenal, field, events } = front.game;
  for (const shot of [...arsenal.shots]) {
    const stride = Math.min(shot.range, figuresOf(shot.kind).speed / TICKS_PER_SECOND);
    const next = { x: shot.x + shot.heading.x * stride, y: shot.y + shot.heading.y * stride };
    const walled = stopsShells(terrainAt(field, next));
    if (walled) lightDrums(front, [next], shot.seat);
    else Object.assign(shot, next);
    shot.range -= stride;

    const foe = hostiles(front).find((other) => overlap(shot, other, front.radius(other) + SHELL_HALF_WIDTH));
    if (!foe && !walled && shot.range > 0) continue;
    remove(arsenal.shots, shot);
    events.push({ type: 'weaponStruck', at: spot(shot), kind: shot.kind });
    LANDINGS[shot.kind](front, shot, foe);
  }
}
