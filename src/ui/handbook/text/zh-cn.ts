import type { HandbookCatalogue } from './en';

export const zhCN: HandbookCatalogue = {
  guide: {
    field: '战场',
    aboutSupplies: '击中闪烁的敌人就会掉落道具。每个道具保留 {{seconds}} 秒，拾取可得 {{points}} 分。',
    beacon: '共有 {{lamps}} 盏灯火，每中一弹熄灭一盏。己方炮弹也不例外。',
    drumName: '油桶',
    drum: '离远点再开火。爆炸会摧毁附近的砖墙和坦克，不分敌我。',
    terrain: '砖墙可以击碎，钢墙能挡炮弹。水面挡得住坦克，挡不住炮弹。草丛会隐藏敌人，冰面会让坦克打滑。',
    crates: '武器箱',
    aboutCrates:
      '在无尽模式中开启军械后，每 {{every}} 秒掉落一个武器箱，保留 {{seconds}} 秒。驶过即可换上其中的武器作为副武器。它在雷达上是一个与武器同色的十字。',
  },
  enemy: {
    scrapper: '行动迟缓，却源源不断。{{points}} 分。',
    skitter: '跑得比你快，记得打提前量。{{points}} 分。',
    lancer: '炮弹速度是普通敌人的两倍。{{points}} 分。',
    anvil: '需命中 {{hits}} 次，或用一个油桶炸毁。{{points}} 分。',
  },
  credits: {
    game: 'Beaconhold 是采用 MIT 许可证的自由软件。关卡和角色均为本作原创。',
    models: '精细模型（{{number}} 个）：{{line}}',
    script: '为本作制作。许可证：{{licence}}',
    import: '来自 {{source}}。许可证：{{licence}}',
    tripo: '由 Tripo 生成。许可证：{{licence}}',
    sound: '所有音效和音乐均为原创，在你的浏览器中合成。',
    genre:
      '基地防守规则借鉴了南梦宫的《坦克大战》（Battle City，1985）。本作未使用该游戏的任何关卡、美术或声音，与其权利人也没有任何关联。',
    translations: '译文由语言模型生成。',
    libraries: '使用 three.js、Preact、noble-hashes、es-hangul、Workbox 和 Valibot 构建。',
    fonts: '字体为 Big Shoulders Stencil 和 Barlow，依据 SIL Open Font License 使用。',
    licences: '许可证',
  },
};
