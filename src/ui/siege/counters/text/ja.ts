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
    anew: 'どれも最初のウェーブから始まります。',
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
    fading: '最大{{limit}}枚。2枚目からは効果が小さい。',
  },
  card: {
    'weak-seam': '命中後の体力がこの割合を下回った敵を、即座に撃破します。ボスには効きません。',
    'pitch-and-tar': '炎から離れた敵が、より長く燃え続けます。',
    'bitter-cold': '敵をさらに遅くします。',
    verdigris: '毒状態の敵が受けるダメージが増えます。',
    'chain-lightning': '電撃が届く敵が1体増えます。',
    superconductor: '電撃を複数の敵に分けても、威力が落ちにくくなります。',
    'quick-shutter': 'オーラの範囲内のタワーが、さらに速く撃ちます。',
  },
  stage: {
    meadow: '入口はひとつ、道は曲がりくねる',
    saltmarsh: '水路だらけで陸地が少ない',
    floe: '凍りつく川',
    sirocco: '西から砂嵐が吹く',
    foundry: '敵も味方も潰すプレス機',
    citadel: '最後の砦',
  },
  troop: {
    scrapper: '動きは遅いが、次々に現れる。',
    skitter: 'もろいが、すぐ射程を抜ける。',
    lancer: '自機を狙ってくる。',
    anvil: '遅いが非常に頑丈。',
    mite: '小さいが、必ず群れで来る。',
    tinker: '真っ先に倒そう。',
    parasol: '重い一撃は無駄になる。',
    ferry: '灯台から遠いうちに倒そう。',
    lodestone: '磁石で後ろの仲間をかばう。',
  },
  supply: {
    cog: '最寄りのタワーが無料で{{cog}}レベル上がる。',
    umbrella: '{{seconds}}秒間、自機が無敵になる（氷が割れる場合を除く）。',
    bell: '{{seconds}}秒間、すべての敵を止める。',
    girder: '{{seconds}}秒間、灯台が無敵になる。',
    lifebuoy: '灯台のHPを{{lifebuoy}}回復する。',
    flare: 'すべての敵に最大HPの{{flare}}のダメージ。',
    ammo: '{{seconds}}秒間、自機の連射が{{ammo}}倍になる。',
    repair: '装甲を直し、止められたタワーを復旧する。',
    magnet: '{{seconds}}秒間、撃破のスクラップが{{magnet}}倍になり、{{reach}}マス以内のアイテムを回収する。',
    battery: '{{seconds}}秒間、移動が速くなり、{{tiles}}マス以内のタワーの連射が{{rate}}倍になる。',
  },
  guide: {
    rules:
      '敵は灯台への最短の進路をとり、近ければレンガも撃ち抜く。地面のタワーで進路を曲げられるが、塞ぐことはできない。自機はその中で戦い、何度でも復帰する。',
    money:
      'スクラップはその戦いの建設と強化に使う。ウェーブを突破するたびに{{gold}}ゴールドが貯まり、ステージ・カード・武器を解放できる。レベルで上がるのは攻撃力・射程・連射だけで、ほかはカードで伸ばす。',
    raiders: '敵',
    bosses: 'ボス',
    hazards: 'ステージギミック',
    supplies: '敵を倒すとアイテムが落ちる。触れて回収しよう。',
    note: {
      tesla: '分散効率が高いほど、分けても威力が落ちない。最大なら全員が電撃をまるごと受ける。',
      beacon: 'オーラは重複せず、砂嵐でも狭まらない。',
    },
  },
};
