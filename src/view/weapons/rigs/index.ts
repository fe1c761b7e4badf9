import type { WeaponId } from '../../../content/weapons/names';
import { bitPistol } from './bit-pistol';
import { combatKeyboard } from './combat-keyboard';
import { ddosShotgun } from './ddos-shotgun';
import { debugHammer } from './debug-hammer';
import { fiberOpticLaser } from './fiber-optic-laser';
import { formatter9000 } from './formatter-9000';
import type { Rig } from './joint';
import { kernelCannon } from './kernel-cannon';
import { malwareScythe } from './malware-scythe';
import { packetMachineGun } from './packet-machine-gun';
import { sqlInjector } from './sql-injector';
import { supremeCompiler } from './supreme-compiler';
import { usbLauncher } from './usb-launcher';

export const RIGS: Record<WeaponId, () => Rig> = {
  bit_pistol: bitPistol,
  combat_keyboard: combatKeyboard,
  usb_launcher: usbLauncher,
  debug_hammer: debugHammer,
  ddos_shotgun: ddosShotgun,
  fiber_optic_laser: fiberOpticLaser,
  packet_machine_gun: packetMachineGun,
  sql_injector: sqlInjector,
  kernel_cannon: kernelCannon,
  malware_scythe: malwareScythe,
  supreme_compiler: supremeCompiler,
  formatter_9000: formatter9000,
};
