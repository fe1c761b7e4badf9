import type { ImportCatalogue } from './en';

export const ja: ImportCatalogue = {
  merged: 'セーブデータに統合しました。',
  medals: 'メダルの合計：{{medals, number}}。',
  stages: '自作ステージの合計：{{stages, number}}。',
  arrived: '追加：{{names}}。',
  scores: 'ベストスコアを更新しました。',
  cleared: 'クリア済みステージが増えました。',
  settings: '設定の一部がファイルの内容に変わりました。',
  gold: 'ゴールド：{{before, number}}\u00a0→\u00a0{{after, number}}。',
  paidFor: 'ファイルで解放済みのものの代金を差し引きました。',
  nothingNew: 'このファイルの内容は、すべてセーブデータに入っています。',
  unchanged: 'データは変更していません。',
  fault: {
    large: 'このファイルは {{megabytes}} MB を超えており、セーブデータとしては大きすぎます。',
    unreadable: 'ブラウザがこのファイルを読み取れませんでした。',
    encoding: 'このファイルは UTF-8 のテキストではありません。編集した場合は、UTF-8 で保存し直してください。',
    syntax: 'このファイルは正しい JSON ではありません。途中で切れているか、セーブデータではないようです。',
    foreign: 'このファイルは Beaconhold のセーブデータではありません。',
    stage: 'これはステージのファイルです。ステージ作成の「新規」から開いてください。',
    newer: 'このファイルは新しいバージョンのものです。更新するには、ゲームのタブをすべて閉じてから開き直してください。',
    value: 'このセーブデータは「{{field}}」が欠けているか、正しくありません。',
    crowded:
      '自作ステージが合計 {{stages, number}} 個になり、上限の {{most, number}} 個を超えます。先にいくつか削除してください。',
  },
};
