import type { WeaponId } from './names';

/** Each weapon's one glowing accent, which its shots, its crate and its gauge share. Red is kept for danger. */
export const WEAPON_COLOURS: Record<WeaponId, string> = {
  bit_pistol: '#6cf5d2',
  combat_keyboard: '#ffd166',
  usb_launcher: '#5cb8ff',
  debug_hammer: '#7df3ff',
  ddos_shotgun: '#ff9d4a',
  fiber_optic_laser: '#ff7ad9',
  packet_machine_gun: '#d6f25a',
  sql_injector: '#62f58a',
  kernel_cannon: '#ffb830',
  malware_scythe: '#c084ff',
  supreme_compiler: '#9d9bff',
  formatter_9000: '#c8ecff',
};
