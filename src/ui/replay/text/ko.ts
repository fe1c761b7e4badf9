import type { ReplayCatalogue } from './en';

export const ko: ReplayCatalogue = {
  logbook: {
    unfinished: '진행 중',
    finished: '종료',
    watch: '보기',
    delete: '삭제',
    confirm: '완전히 삭제',
    keep: '남겨 두기',
    open: '리플레이 파일 열기',
    drop: '게임 화면에 끌어다 놓아도 됩니다.',
    empty: '플레이한 기록은 모두 여기에 남아, 이어 하거나 다시 볼 수 있습니다.',
    newer: '더 새로운 버전의 기록 {{runs}}개는 그대로 두었습니다.',
    limits:
      '일지에는 진행 중인 기록 최대 {{unfinished}}개와 최근 종료된 기록 {{finished}}개가 남습니다. 계속 간직하려면 리플레이를 저장하세요.',
  },
  outcome: { won: '승리', lost: '패배', left: '다시 시작함' },
  camera: { chase: '추적', tactical: '전체', free: '자유' },
  viewer: {
    title: '리플레이',
    wave: '웨이브',
    scrap: '고철',
    play: '재생',
    again: '다시 재생',
    position: '재생 위치',
    speed: '속도',
    slower: '느리게',
    faster: '빠르게',
    keys: '좌우로 10초 건너뛰고 상하로 속도를 바꿉니다. 드래그해서 둘러보세요.',
    freeKeys: '클릭이나 방향 입력으로 이동, 드래그로 회전, 스크롤로 확대합니다.',
    freeTouch: '탭으로 이동, 드래그로 회전, 핀치로 확대합니다.',
    pad: '좌우로 10초 건너뛰고 상하로 속도를 바꿉니다. Y로 카메라 전환, B로 나갑니다.',
    freePad: '왼쪽 스틱으로 이동, 오른쪽 스틱으로 회전합니다. Y로 카메라 전환, B로 나갑니다.',
    otherRules: '다른 규칙으로 기록된 리플레이입니다. 기록과 똑같이 진행되는 동안만 재생합니다.',
    rulesDiffer: '다른 규칙으로 기록된 리플레이입니다. 지금 규칙에서는 {{time}} 이후가 달라져 거기서 멈춥니다.',
    strays: '{{time}} 이후는 기록된 게임과 달라 거기서 멈춥니다. 파일이 손상되었을 수 있습니다.',
  },
  fault: {
    tooBig: '“{{name}}” 파일은 {{megabytes}} MB가 넘어 리플레이로는 너무 큽니다.',
    notReplay:
      '“{{name}}” 파일은 Beaconhold 리플레이가 아니거나 중간에 잘렸습니다. 스테이지는 ‘스테이지 제작’에서, 저장 데이터는 ‘설정’에서 여세요.',
    newer: '“{{name}}” 파일은 더 새로운 버전의 것입니다. 페이지를 새로 고쳐 업데이트하세요.',
    tooLong: '“{{name}}” 파일은 리플레이 한도({{hours}}시간 또는 스테이지 {{stages}}개)를 넘습니다.',
    tooBusy: '“{{name}}” 파일은 한 번에 내릴 수 있는 명령 한도({{ordersAtOnce}}개)를 넘습니다.',
    damaged: '“{{name}}” 파일은 “{{at}}” 부분이 손상되어 재생할 수 없습니다.',
  },
};
