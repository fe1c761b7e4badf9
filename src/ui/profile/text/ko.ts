import type { ImportCatalogue } from './en';

export const ko: ImportCatalogue = {
  merged: '저장 데이터에 합쳤습니다.',
  medals: '전체 메달: {{medals, number}}.',
  stages: '직접 만든 스테이지 합계: {{stages, number}}.',
  arrived: '추가됨: {{names}}.',
  scores: '최고 점수가 갱신되었습니다.',
  cleared: '클리어한 스테이지가 늘었습니다.',
  settings: '일부 설정이 파일의 값으로 바뀌었습니다.',
  gold: '골드: {{before, number}}\u00a0→\u00a0{{after, number}}.',
  paidFor: '파일에서 해금된 항목의 값을 뺐습니다.',
  nothingNew: '이 파일의 내용은 이미 모두 저장 데이터에 있습니다.',
  unchanged: '아무것도 바뀌지 않았습니다.',
  fault: {
    large: '이 파일은 {{megabytes}} MB를 넘어 저장 데이터로는 너무 큽니다.',
    unreadable: '브라우저가 이 파일을 읽지 못했습니다.',
    encoding: '이 파일은 UTF-8 텍스트가 아닙니다. 편집했다면 UTF-8로 다시 저장하세요.',
    syntax: '이 파일은 올바른 JSON이 아닙니다. 중간에 잘렸거나 저장 데이터가 아닐 수 있습니다.',
    foreign: '이 파일은 Beaconhold 저장 데이터가 아닙니다.',
    stage: '스테이지 파일입니다. 스테이지 제작의 “새로”에서 여세요.',
    newer: '더 새로운 버전에서 만든 파일입니다. 업데이트하려면 게임 탭을 모두 닫았다가 다시 여세요.',
    value: '이 저장 데이터의 “{{field}}” 항목이 없거나 잘못되었습니다.',
    crowded:
      '직접 만든 스테이지가 모두 {{stages, number}}개가 되어 한도인 {{most, number}}개를 넘습니다. 먼저 몇 개를 삭제하세요.',
  },
};
