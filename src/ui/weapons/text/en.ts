import type { WeaponId } from '../../../content/weapons/names';

export type WeaponCatalogue = Record<WeaponId, { name: string; about: string }>;

export const en: WeaponCatalogue = {
  bit_pistol: { name: 'Bit Pistol', about: 'Quick, exact shots from a magazine.' },
  combat_keyboard: { name: 'Combat Keyboard', about: 'Knocks tanks back, and bats shells away.' },
  usb_launcher: { name: 'USB Launcher', about: 'Fires USB drives that stick, then burst.' },
  debug_hammer: { name: 'Debug Hammer', about: 'A slam that stuns, and breaks bricks.' },
  ddos_shotgun: { name: 'DDoS Shotgun', about: 'Floods a cone, and slows all that is in it.' },
  fiber_optic_laser: { name: 'Fiber Optic Laser', about: 'A charged beam that pierces a whole line.' },
  packet_machine_gun: { name: 'Packet Machine Gun', about: 'Fires for as long as you hold it, then reloads.' },
  sql_injector: { name: 'SQL Injector', about: 'Turns an enemy to your side for a while. Bosses are immune.' },
  kernel_cannon: { name: 'Kernel Cannon', about: 'Charges one slow, heavy blast.' },
  malware_scythe: { name: 'Malware Scythe', about: 'Its infection spreads when the host is destroyed.' },
  supreme_compiler: { name: 'Supreme Compiler', about: 'Three bursts in one place build into a greater one.' },
  formatter_9000: { name: 'Formatter 9000', about: 'Wipes a whole lane, then needs a long rest.' },
};
