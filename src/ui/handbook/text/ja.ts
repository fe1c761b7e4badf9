import type { HandbookCatalogue } from './en';

export const ja: HandbookCatalogue = {
  guide: {
    field: 'フィールド',
    aboutSupplies: '点滅する敵に弾を当てるとアイテムが出現。{{seconds}}秒で消える前に取ると{{points}}点。',
    beacon: 'ランプは{{lamps}}個。被弾するたびに1個消える。自分の弾にも注意。',
    drumName: 'ドラム缶',
    drum: '離れて撃とう。爆風は近くのレンガも戦車も、敵味方なく吹き飛ばす。',
    terrain:
      'レンガは壊せるが、鋼鉄は弾をはじく。水の上は戦車は通れず、弾だけが通る。茂みは敵を隠し、氷の上では戦車が滑る。',
    crates: '武器箱',
    aboutCrates:
      'エンドレスでアーセナルをオンにすると、{{every}}秒ごとに武器箱が出現し、{{seconds}}秒間残ります。上を通ると、中の武器を副武装として前の武器と持ち替えます。レーダーには武器の色の十字で表示されます。',
  },
  enemy: {
    scrapper: '動きは遅いが、次々に現れる。{{points}}点。',
    skitter: '自機より速い。動きを先読みして撃とう。{{points}}点。',
    lancer: '弾の速さが通常の2倍。{{points}}点。',
    anvil: '倒すには{{hits}}発。ドラム缶なら一撃。{{points}}点。',
  },
  credits: {
    game: 'Beaconhold は MIT ライセンスの自由ソフトウェアです。ステージとキャラクターは本作のために制作されました。',
    models: '高精細モデル（{{number}}点）：{{line}}',
    script: '本作のために制作。ライセンス：{{licence}}',
    import: '{{source}} より。ライセンス：{{licence}}',
    tripo: 'Tripo で生成。ライセンス：{{licence}}',
    sound: '効果音と音楽はすべてオリジナルで、ブラウザ上で合成されています。',
    genre:
      '拠点防衛のルールは、ナムコの『バトルシティー』（1985年）から影響を受けています。同作のステージ、グラフィック、サウンドは一切使用しておらず、権利者とも関係ありません。',
    translations: '翻訳は言語モデルによるものです。',
    libraries: 'three.js、Preact、noble-hashes、es-hangul、Workbox、Valibot を使用しています。',
    fonts: 'フォントは Big Shoulders Stencil と Barlow を、SIL Open Font License のもとで使用しています。',
    licences: 'ライセンス',
  },
};
