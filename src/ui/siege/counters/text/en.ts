export const en = {
  play: 'Play',
  buy: 'Buy',
  stages: {
    lockedStage: 'That link is for {{stage}}, which is still locked. It costs {{price, number}} gold.',
    lockedTier: 'That link is for {{tier}} on {{stage}}, which is still locked. It needs: {{medal}}.',
  },
  tiers: {
    title: 'Difficulty',
    waves: '{{waves}} waves',
    needs: 'Needs: {{medal}}',
    prize: 'Prize {{prize, number}} gold',
    won: 'Medal won',
  },
  purchase: {
    title: 'Unlock',
    price: 'Price',
    purse: 'You have',
    short: 'You need {{gold, number}} more gold. Waves and medals earn it.',
  },
  shop: {
    about: 'A card that you own may be offered when your commander gains a level, once you have built its tower.',
    owned: 'Owned',
    limit: 'Stacks to {{limit}}',
  },
};

export type CounterCatalogue = typeof en;
