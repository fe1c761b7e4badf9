import type { WeaponCatalogue } from './en';

export const zhCN: WeaponCatalogue = {
  bit_pistol: { name: '比特手枪', about: '弹匣供弹，射击又快又准。' },
  combat_keyboard: { name: '战斗键盘', about: '击退坦克，还能拍飞炮弹。' },
  usb_launcher: { name: 'USB 发射器', about: '射出的 U 盘先粘住目标，随后爆炸。' },
  debug_hammer: { name: '调试重锤', about: '一记重砸，震晕敌人并砸碎砖墙。' },
  ddos_shotgun: { name: 'DDoS 霰弹枪', about: '覆盖一片扇形，让其中的敌人全部减速。' },
  fiber_optic_laser: { name: '光纤激光器', about: '蓄能光束，贯穿整条直线。' },
  packet_machine_gun: { name: '数据包机枪', about: '按住即可连续射击，打空后换弹。' },
  sql_injector: { name: 'SQL 注入器', about: '让一个敌人暂时倒戈，对首领无效。' },
  kernel_cannon: { name: '内核加农炮', about: '蓄能后轰出缓慢而沉重的一击。' },
  malware_scythe: { name: '恶意软件镰刀', about: '宿主被摧毁时，感染会向四周扩散。' },
  supreme_compiler: { name: '至尊编译器', about: '三发命中同一处，便合成一次更大的爆炸。' },
  formatter_9000: { name: '格式化器 9000', about: '抹除一整条通道，之后需要长时间冷却。' },
};
