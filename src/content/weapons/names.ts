export const WEAPON_IDS = [
  'bit_pistol',
  'combat_keyboard',
  'usb_launcher',
  'debug_hammer',
  'ddos_shotgun',
  'fiber_optic_laser',
  'packet_machine_gun',
  'sql_injector',
  'kernel_cannon',
  'malware_scythe',
  'supreme_compiler',
  'formatter_9000',
] as const;
export type WeaponId = (typeof WEAPON_IDS)[number];

/** It is free, and carried in Siege unless another is chosen. */
export const FIRST_WEAPON: WeaponId = 'bit_pistol';
