import type { CounterCatalogue } from './en';

export const ja: CounterCatalogue = {
  play: '出撃',
  buy: '購入',
  stages: {
    lockedStage: 'リンク先の「{{stage}}」は未解放です。{{price, number}}ゴールドで解放できます。',
    lockedTier: 'リンク先の「{{stage}}」の{{tier}}は未解放です。{{medal}}が必要です。',
  },
  tiers: {
    title: '難易度',
    waves: '{{waves}}ウェーブ',
    needs: '{{medal}}が必要',
    prize: '報酬 {{prize, number}}ゴールド',
    won: 'メダル獲得済み',
  },
  purchase: {
    title: '解放',
    price: '価格',
    purse: '所持',
    short: 'あと{{gold, number}}ゴールド必要です。ウェーブの突破とメダルで手に入ります。',
  },
  shop: {
    about: '対応するタワーを建てると、所持カードが指揮官のレベルアップ時に候補に出ます。',
    owned: '所持済み',
    limit: '最大{{limit}}枚',
  },
};
