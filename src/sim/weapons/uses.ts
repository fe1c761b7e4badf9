import type { WeaponId } from '../../content/weapons/names';
import { KNACKS, WEAPONS } from '../../content/weapons/weapons';
import { spot } from '../events';
import { CELLS_PER_TILE, cellsUnder } from '../field';
import { ahead, gapTo, HEADINGS } from '../geometry';
import { fraction } from '../random';
import type { Player } from '../state';
import { cellsInCircle, lightDrums, smashBricks } from './blasts';
import { covered, reachOf, slamCentre } from './coverage';
import type { Front } from './front';
import { infect, knock, slow, stun } from './hacks';
import { launch } from './shots';
import type { Foe, ShotKind } from './state';

type Use = (front: Front, tank: Player) => void;

const shoots =
  (kind: ShotKind): Use =>
  (front, tank) =>
    launch(front, kind, tank, HEADINGS[tank.facing], tank.seat);

/** Hits all that a weapon covers. The hack comes first, so that a foe that the blow destroys dies infected. */
function touch(front: Front, tank: Player, weapon: WeaponId, hack?: (foe: Foe) => void): void {
  for (const foe of covered(front, tank, weapon)) {
    front.game.events.push({ type: 'weaponStruck', at: spot(foe), kind: weapon });
    hack?.(foe);
    front.hurt(foe, WEAPONS[weapon].power, tank.seat);
  }
}

/** What each weapon does on a frame that hits. */
export const USES: Record<WeaponId, Use> = {
  bit_pistol: shoots('bit_pistol'),
  usb_launcher: shoots('usb_launcher'),
  sql_injector: shoots('sql_injector'),
  kernel_cannon: shoots('kernel_cannon'),
  supreme_compiler: shoots('supreme_compiler'),

  packet_machine_gun(front, tank) {
    const { x, y, across } = HEADINGS[tank.facing];
    const stray = (2 * fraction(front.game.random) - 1) * KNACKS.packet_machine_gun.scatter;
    launch(front, 'packet_machine_gun', tank, { x, y, [across]: stray }, tank.seat);
  },

  combat_keyboard: (front, tank) =>
    touch(front, tank, 'combat_keyboard', (foe) => knock(front, foe, tank.facing, KNACKS.combat_keyboard.knock)),

  ddos_shotgun: (front, tank) => touch(front, tank, 'ddos_shotgun', (foe) => slow(foe, KNACKS.ddos_shotgun.slow)),

  malware_scythe: (front, tank) => touch(front, tank, 'malware_scythe', (foe) => infect(foe, tank.seat)),

  debug_hammer(front, tank) {
    const { radius, stun: ticks } = KNACKS.debug_hammer;
    const at = slamCentre(tank);
    const cells = cellsInCircle(at, radius);
    front.game.events.push({ type: 'weaponBurst', at, weapon: 'debug_hammer', radius });
    touch(front, tank, 'debug_hammer', (foe) => stun(front, foe, ticks));
    smashBricks(front, cells, at);
    lightDrums(front, cells, tank.seat);
  },

  fiber_optic_laser(front, tank) {
    const reach = reachOf(front.game.field, tank, 'fiber_optic_laser');
    touch(front, tank, 'fiber_optic_laser');
    lightDrums(front, [ahead(tank, tank.facing, reach + 0.5 / CELLS_PER_TILE)], tank.seat);
  },

  formatter_9000(front, tank) {
    const { game } = front;
    const { halfWidth } = KNACKS.formatter_9000;
    const { along, across } = HEADINGS[tank.facing];
    const reach = reachOf(game.field, tank, 'formatter_9000');
    // The strip snaps to the grid, as a shell's does, so that a hull fits the tunnel.
    const middle = { ...ahead(tank, tank.facing, reach / 2), [across]: Math.round(tank[across]) };
    const cells = along === 'x' ? cellsUnder(middle, reach / 2, halfWidth) : cellsUnder(middle, halfWidth, reach / 2);
    touch(front, tank, 'formatter_9000');
    smashBricks(front, cells, middle);
    lightDrums(front, cells, tank.seat);
    game.shells = game.shells.filter(
      (shell) => shell.seat !== null || gapTo(tank, tank.facing, shell, halfWidth) + halfWidth > reach,
    );
  },
};
