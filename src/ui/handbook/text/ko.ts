import type { HandbookCatalogue } from './en';

export const ko: HandbookCatalogue = {
  guide: {
    field: '전장',
    aboutSupplies:
      '깜빡이는 적을 맞히면 아이템이 나옵니다. {{seconds}}초 뒤에 사라지며, 주우면 {{points}}점을 얻습니다.',
    beacon: '등불은 {{lamps}}개이며, 맞을 때마다 하나씩 꺼집니다. 내 포탄도 예외는 아닙니다.',
    drumName: '드럼통',
    drum: '멀리서 쏘세요. 폭발은 주변의 벽돌과 탱크를 적과 아군 구분 없이 날려 버립니다.',
    terrain:
      '벽돌은 부서지고 강철은 버팁니다. 물은 탱크를 막지만 포탄은 막지 못합니다. 수풀은 적을 숨기고, 얼음 위에서는 탱크가 미끄러집니다.',
    crates: '무기 상자',
    aboutCrates:
      '무한 모드에서 아스널을 켜면 {{every}}초마다 상자가 나와 {{seconds}}초 동안 남습니다. 위로 지나가면 이전 무기 대신 그 무기를 보조 무기로 듭니다. 레이더에는 무기 색의 십자로 표시됩니다.',
  },
  enemy: {
    scrapper: '느리지만 끝없이 몰려옵니다. {{points}}점.',
    skitter: '내 탱크보다 빠릅니다. 진행 방향 앞쪽을 노리세요. {{points}}점.',
    lancer: '포탄이 두 배 빠르게 날아옵니다. {{points}}점.',
    anvil: '{{hits}}발을 맞혀야 하지만, 드럼통이면 한 방입니다. {{points}}점.',
  },
  credits: {
    game: 'Beaconhold는 MIT 라이선스를 따르는 자유 소프트웨어입니다. 스테이지와 캐릭터는 이 게임을 위해 만들었습니다.',
    models: '고품질 모델({{number}}개): {{line}}',
    script: '이 게임을 위해 제작. 라이선스: {{licence}}',
    import: '출처: {{source}}. 라이선스: {{licence}}',
    tripo: 'Tripo로 생성. 라이선스: {{licence}}',
    sound: '모든 효과음과 음악은 창작물이며, 브라우저에서 합성됩니다.',
    genre:
      '기지 방어 규칙은 남코의 《배틀 시티》(1985)에서 영향을 받았습니다. 해당 게임의 스테이지, 그래픽, 사운드는 전혀 사용하지 않았으며, 권리자와도 관련이 없습니다.',
    translations: '번역은 언어 모델이 했습니다.',
    libraries: 'three.js, Preact, noble-hashes, es-hangul, Workbox, Valibot으로 만들었습니다.',
    fonts: '글꼴은 Big Shoulders Stencil과 Barlow이며, SIL Open Font License에 따라 사용합니다.',
    licences: '라이선스',
  },
};
