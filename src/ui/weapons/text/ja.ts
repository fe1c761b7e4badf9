import type { WeaponCatalogue } from './en';

export const ja: WeaponCatalogue = {
  bit_pistol: { name: 'ビットピストル', about: '弾倉から素早く正確に撃ち出します。' },
  combat_keyboard: { name: 'コンバットキーボード', about: '戦車をはじき飛ばし、砲弾を打ち払います。' },
  usb_launcher: { name: 'USBランチャー', about: 'ドライブが貼り付き、やがて爆発します。' },
  debug_hammer: { name: 'デバッグハンマー', about: '叩きつけて敵を気絶させ、レンガも砕きます。' },
  ddos_shotgun: { name: 'DDoSショットガン', about: '扇状に撃ち込み、中の敵をすべて減速させます。' },
  fiber_optic_laser: { name: '光ファイバーレーザー', about: 'チャージしたビームが一直線に貫きます。' },
  packet_machine_gun: { name: 'パケットマシンガン', about: '押している間は撃ち続け、弾切れで装填します。' },
  sql_injector: { name: 'SQLインジェクター', about: '敵をしばらく味方にします。ボスには効きません。' },
  kernel_cannon: { name: 'カーネルキャノン', about: 'チャージして、遅く重い一撃を放ちます。' },
  malware_scythe: { name: 'マルウェアサイズ', about: '感染した敵が倒れると、周りに感染が広がります。' },
  supreme_compiler: { name: '至高のコンパイラ', about: '三連射を同じ場所に当てると、大爆発になります。' },
  formatter_9000: { name: 'フォーマッター9000', about: '一列を丸ごと消去し、その後は長い冷却に入ります。' },
};
