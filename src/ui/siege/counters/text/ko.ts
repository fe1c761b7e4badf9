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
  },
};
