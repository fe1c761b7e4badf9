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
  },
};
