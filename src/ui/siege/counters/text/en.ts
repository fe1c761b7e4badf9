export const en = {
  play: 'Play',
  buy: 'Buy',
  stages: {
    lockedStage: 'That link is for {{stage}}, which is still locked. It costs {{price, number}} gold.',
    lockedTier: 'That link is for {{tier}} on {{stage}}, which is still locked. It needs: {{medal}}.',
  },
  tiers: {
    title: 'Difficulty',
    anew: 'Each is a new run, from the first wave.',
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
    sold: 'For sale',
    given: 'Yours from the start',
    owned: 'Owned',
    limit: 'Stacks to {{limit}}',
    fading: 'Up to {{limit}}; later ones add less',
  },
  card: {
    'weak-seam':
      'A Sniper finishes off a raider that its hit leaves below this share of its hit points. Bosses are immune.',
    'pitch-and-tar': 'Raiders go on burning for longer after they leave the flame.',
    'bitter-cold': 'Frost slows raiders more.',
    verdigris: 'Poisoned raiders take more damage from others’ hits.',
    'chain-lightning': 'A Tesla’s bolt reaches one more raider.',
    superconductor: 'A bolt that is split among raiders loses less of its force.',
    'quick-shutter': 'Towers near a Signal Mast fire faster still.',
  },
  stage: {
    meadow: 'One gate and a winding way',
    saltmarsh: 'Creeks, and little dry ground',
    floe: 'A river that freezes over',
    sirocco: 'Sandstorms from the west',
    foundry: 'Presses that crush friend and foe',
    citadel: 'The last stand',
  },
  troop: {
    scrapper: 'Slow, and there is always another.',
    skitter: 'Frail, but soon out of range.',
    lancer: 'It has come for your tank.',
    anvil: 'Slow and very tough.',
    mite: 'Tiny, and never alone.',
    tinker: 'Destroy it first.',
    parasol: 'Heavy shots are wasted on it.',
    ferry: 'Sink it far from the beacon.',
    lodestone: 'Its magnet covers those behind it.',
  },
  supply: {
    cog: '{{cog}} free levels for the tower nearest to you.',
    umbrella: 'Nothing but breaking ice can harm your tank for {{seconds}}\u00a0s.',
    bell: 'Stops every raider for {{seconds}}\u00a0s.',
    girder: 'Nothing can harm the beacon for {{seconds}}\u00a0s.',
    lifebuoy: 'Gives the beacon back {{lifebuoy}} hit points.',
    flare: 'Every raider loses {{flare}} of its full hit points.',
    ammo: 'Your tank fires {{ammo}}× as fast for {{seconds}}\u00a0s.',
    repair: 'Mends your armour, and relights doused towers.',
    magnet: 'For {{seconds}}\u00a0s, kills pay {{magnet}}× scrap, and you take supplies within {{reach}} tiles.',
    battery: 'For {{seconds}}\u00a0s you drive faster, and towers within {{tiles}} tiles fire {{rate}}× as fast.',
  },
  guide: {
    rules:
      'Raiders take the cheapest route to the beacon, and shoot through brick if that is shorter. Towers on the ground bend it, but can never seal it. Your tank fights among them, and always comes back.',
    money:
      'Scrap builds and levels towers within a run. Each wave cleared earns {{gold}} gold, which is kept, and unlocks stages, cards and weapons. A level raises only damage, range and fire rate; cards grow the rest.',
    raiders: 'Raiders',
    bosses: 'Bosses',
    hazards: 'Stage events',
    supplies: 'Kills drop supplies. Drive over one to take it.',
    note: {
      tesla: 'Split efficiency wins back what sharing a bolt costs: at its best each raider takes the whole bolt.',
      beacon: 'Auras don’t stack, and a sandstorm doesn’t shrink them.',
    },
  },
};

export type CounterCatalogue = typeof en;
