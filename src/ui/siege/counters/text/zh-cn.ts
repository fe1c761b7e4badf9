import type { CounterCatalogue } from './en';

export const zhCN: CounterCatalogue = {
  play: '开始',
  buy: '购买',
  stages: {
    lockedStage: '链接指向的“{{stage}}”尚未解锁，需要 {{price, number}} 金币。',
    lockedTier: '链接指向的“{{stage}}”{{tier}}难度尚未解锁，需要先获得{{medal}}。',
  },
  tiers: {
    title: '难度',
    anew: '每个难度都从第一波重新开始。',
    waves: '{{waves}} 波',
    needs: '需要{{medal}}',
    prize: '奖励 {{prize, number}} 金币',
    won: '已获得奖牌',
  },
  purchase: {
    title: '解锁',
    price: '价格',
    purse: '持有',
    short: '还差 {{gold, number}} 金币。清除波次和赢得奖牌可获得金币。',
  },
  shop: {
    about: '建造对应的防御塔后，已拥有的卡牌就可能在指挥官升级时出现。',
    owned: '已拥有',
    limit: '最多叠加 {{limit}} 张',
    fading: '最多叠加 {{limit}} 张，从第二张起效果较小。',
  },
  card: {
    'weak-seam': '命中后生命值低于此比例的敌人会被直接消灭，对首领无效。',
    'pitch-and-tar': '敌人离开火焰后会燃烧得更久。',
    'bitter-cold': '让敌人变得更慢。',
    verdigris: '中毒的敌人会从其他攻击中受到更多伤害。',
    'chain-lightning': '闪电可多击中一个敌人。',
    superconductor: '闪电分给多个敌人时，威力损失更少。',
    'quick-shutter': '光环内的防御塔射得更快。',
  },
  stage: {
    meadow: '一个入口，一条弯路',
    saltmarsh: '水道纵横，旱地稀少',
    floe: '会封冻的河流',
    sirocco: '沙暴自西袭来',
    foundry: '敌我不分的冲压机',
    citadel: '最后的防线',
  },
  troop: {
    scrapper: '行动迟缓，却源源不断。',
    skitter: '很脆，但转眼就冲出射程。',
    lancer: '专冲你的坦克而来。',
    anvil: '缓慢，但极其结实。',
    mite: '个头小，总是成群出现。',
    tinker: '优先消灭它。',
    parasol: '重击对它是浪费。',
    ferry: '在远离灯塔处击毁它。',
    lodestone: '用磁铁掩护身后的同伴。',
  },
  supply: {
    cog: '离你最近的防御塔免费升 {{cog}} 级。',
    umbrella: '坦克在 {{seconds}} 秒内不受伤害（冰裂除外）。',
    bell: '让所有敌人停止行动 {{seconds}} 秒。',
    girder: '灯塔在 {{seconds}} 秒内不受伤害。',
    lifebuoy: '灯塔回复 {{lifebuoy}} 点生命值。',
    flare: '所有敌人损失 {{flare}} 的最大生命值。',
    ammo: '{{seconds}} 秒内坦克攻速变为 {{ammo}} 倍。',
    repair: '修复装甲，并重启停火的防御塔。',
    magnet: '{{seconds}} 秒内击杀获得 {{magnet}} 倍废料，并自动拾取 {{reach}} 格内的道具。',
    battery: '{{seconds}} 秒内移动加快，{{tiles}} 格内的防御塔攻速变为 {{rate}} 倍。',
  },
  guide: {
    rules:
      '敌人会走最省力的路线前往灯塔，若更近还会打穿砖墙。地面上的防御塔能改变路线，但不能堵死。你的坦克与塔并肩作战，被击毁后总会复活。',
    money:
      '废料用于本局建造和升级。每清除一波获得 {{gold}} 金币，金币永久保留，可解锁关卡、卡牌和武器。升级只提高伤害、射程和攻速，其余效果靠卡牌强化。',
    raiders: '敌人',
    bosses: '首领',
    hazards: '关卡事件',
    supplies: '击杀敌人会掉落道具，驶过即可拾取。',
    note: {
      tesla: '分流效率越高，分摊后的伤害越高；达到上限时，每个敌人都承受全额伤害。',
      beacon: '光环不会叠加，也不会因沙暴而缩小。',
    },
  },
};
