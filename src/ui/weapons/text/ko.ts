import type { WeaponCatalogue } from './en';

export const ko: WeaponCatalogue = {
  bit_pistol: { name: '비트 권총', about: '탄창에서 빠르고 정확하게 쏩니다.' },
  combat_keyboard: { name: '전투 키보드', about: '전차를 밀쳐 내고 포탄을 쳐 냅니다.' },
  usb_launcher: { name: 'USB 발사기', about: '드라이브가 달라붙은 뒤 폭발합니다.' },
  debug_hammer: { name: '디버그 해머', about: '내리쳐서 적을 기절시키고 벽돌을 부숩니다.' },
  ddos_shotgun: { name: 'DDoS 산탄총', about: '부채꼴 안의 적을 모두 느리게 만듭니다.' },
  fiber_optic_laser: { name: '광섬유 레이저', about: '충전한 광선이 일직선을 꿰뚫습니다.' },
  packet_machine_gun: { name: '패킷 기관총', about: '누르고 있는 동안 계속 쏘고, 그 뒤 재장전합니다.' },
  sql_injector: { name: 'SQL 인젝터', about: '적을 잠시 아군으로 만듭니다. 보스에게는 통하지 않습니다.' },
  kernel_cannon: { name: '커널 캐논', about: '충전해서 느리고 묵직한 한 발을 쏩니다.' },
  malware_scythe: { name: '멀웨어 낫', about: '감염된 적이 파괴되면 주변으로 감염이 퍼집니다.' },
  supreme_compiler: { name: '궁극의 컴파일러', about: '세 발을 한곳에 맞히면 더 큰 폭발이 일어납니다.' },
  formatter_9000: { name: '포매터 9000', about: '한 줄을 통째로 지운 뒤 오래 식혀야 합니다.' },
};
