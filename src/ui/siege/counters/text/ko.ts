import type { CounterCatalogue } from './en';

export const ko: CounterCatalogue = {
  play: '플레이',
  buy: '구매',
  stages: {
    lockedStage: '링크의 “{{stage}}” 스테이지는 아직 잠겨 있습니다. {{price, number}} 골드가 필요합니다.',
    lockedTier: '링크의 “{{stage}}” {{tier}} 난이도는 아직 잠겨 있습니다. {{medal}}이 필요합니다.',
  },
  tiers: {
    title: '난이도',
    anew: '모두 첫 웨이브부터 새로 시작합니다.',
    waves: '{{waves}}웨이브',
    needs: '{{medal}} 필요',
    prize: '보상 {{prize, number}} 골드',
    won: '메달 획득',
  },
  purchase: {
    title: '잠금 해제',
    price: '가격',
    purse: '보유',
    short: '{{gold, number}} 골드가 부족합니다. 웨이브를 막고 메달을 따면 얻습니다.',
  },
  shop: {
    about: '해당 타워를 지으면, 보유한 카드가 지휘관 레벨 업 때 선택지에 나옵니다.',
    owned: '보유 중',
    limit: '최대 {{limit}}중첩',
    fading: '최대 {{limit}}중첩. 두 번째부터는 효과가 작습니다.',
  },
  card: {
    'weak-seam': '명중 후 체력이 이 비율 아래로 떨어진 적을 즉시 파괴합니다. 보스에게는 통하지 않습니다.',
    'pitch-and-tar': '불길을 벗어난 적이 더 오래 불탑니다.',
    'bitter-cold': '적을 더 느리게 만듭니다.',
    verdigris: '중독된 적이 다른 공격에 더 큰 피해를 받습니다.',
    'chain-lightning': '번개가 적 하나에게 더 닿습니다.',
    superconductor: '번개를 여러 적에게 나눠도 위력이 덜 줄어듭니다.',
    'quick-shutter': '오라 안의 타워가 더 빠르게 발사합니다.',
  },
  stage: {
    meadow: '입구 하나와 굽은 길',
    saltmarsh: '물길이 많고 마른땅이 적은 곳',
    floe: '얼어붙는 강',
    sirocco: '서쪽에서 부는 모래 폭풍',
    foundry: '적과 아군을 가리지 않는 프레스',
    citadel: '최후의 보루',
  },
  troop: {
    scrapper: '느리지만 끝없이 몰려옵니다.',
    skitter: '약하지만 금세 사거리를 벗어납니다.',
    lancer: '내 탱크를 노립니다.',
    anvil: '느리지만 매우 단단합니다.',
    mite: '작지만 늘 떼로 다닙니다.',
    tinker: '가장 먼저 처치하세요.',
    parasol: '강한 한 방은 낭비입니다.',
    ferry: '등대에서 멀 때 처치하세요.',
    lodestone: '자석으로 뒤따르는 적을 지킵니다.',
  },
  supply: {
    cog: '가장 가까운 타워가 무료로 {{cog}}레벨 오릅니다.',
    umbrella: '{{seconds}}초 동안 탱크가 무적이 됩니다(얼음이 깨질 때 제외).',
    bell: '{{seconds}}초 동안 모든 적을 멈춥니다.',
    girder: '{{seconds}}초 동안 등대가 무적이 됩니다.',
    lifebuoy: '등대 체력을 {{lifebuoy}} 회복합니다.',
    flare: '모든 적이 최대 체력의 {{flare}}를 잃습니다.',
    ammo: '{{seconds}}초 동안 탱크 공속이 {{ammo}}배가 됩니다.',
    repair: '장갑을 수리하고 멈춘 타워를 되살립니다.',
    magnet: '{{seconds}}초 동안 처치 고철이 {{magnet}}배가 되고 {{reach}}칸 이내의 아이템을 끌어옵니다.',
    battery: '{{seconds}}초 동안 이동이 빨라지고 {{tiles}}칸 이내 타워의 공속이 {{rate}}배가 됩니다.',
  },
  guide: {
    rules:
      '적은 등대까지 가장 빠른 경로로 오며, 더 가까우면 벽돌도 부숩니다. 땅에 지은 타워로 경로를 바꿀 수 있지만 완전히 막을 수는 없습니다. 내 탱크는 그 사이에서 싸우고 언제나 부활합니다.',
    money:
      '고철은 한 판 안에서 타워 건설과 강화에 씁니다. 웨이브를 막을 때마다 {{gold}} 골드가 쌓이며, 스테이지, 카드, 무기를 여는 데 씁니다. 레벨은 피해, 사거리, 공속만 올리고 나머지는 카드로 키웁니다.',
    raiders: '적',
    bosses: '보스',
    hazards: '스테이지 기믹',
    supplies: '적을 처치하면 아이템이 떨어집니다. 밟아서 획득하세요.',
    note: {
      tesla: '분산 효율이 높을수록 나눠 쏴도 피해가 덜 줄어듭니다. 최대가 되면 모든 적이 온전한 피해를 받습니다.',
      beacon: '오라는 중첩되지 않으며, 모래 폭풍에도 줄어들지 않습니다.',
    },
  },
};
