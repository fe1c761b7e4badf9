import type { ReplayCatalogue } from './en';

export const ja: ReplayCatalogue = {
  logbook: {
    unfinished: '途中',
    finished: '終了',
    watch: '再生',
    delete: '削除',
    confirm: '完全に削除',
    keep: '残す',
    open: 'リプレイファイルを開く',
    drop: 'ゲーム画面にドロップしても開けます。',
    empty: 'プレイした記録はすべてここに残り、続きを遊んだり見返したりできます。',
    newer: '新しいバージョンの記録が{{runs}}件あります。変更せずに残してあります。',
    limits:
      '日誌には途中の記録を{{unfinished}}件、終了した記録を直近{{finished}}件まで残します。ずっと残すにはリプレイを保存してください。',
  },
  outcome: { won: '勝利', lost: '敗北', left: 'やり直し' },
  camera: { chase: '追従', tactical: '俯瞰', free: 'フリー' },
  viewer: {
    title: 'リプレイ',
    wave: 'ウェーブ',
    boss: 'ボス',
    hit: '灯台に被弾',
    scrap: 'スクラップ',
    play: '再生',
    again: 'もう一度再生',
    back: '10秒戻す',
    ahead: '10秒進める',
    position: '再生位置',
    speed: '速度',
    slower: '遅く',
    faster: '速く',
    keys: '左右で10秒スキップ、上下で速度を変更。ドラッグで見回せます。',
    freeKeys: 'クリックか方向入力で移動、ドラッグで回転、スクロールでズーム。',
    freeTouch: 'タップで移動、ドラッグで回転、ピンチでズーム。',
    pad: '左右で10秒、LB・RBで全体の1割をスキップ。上下で速度を変更。Yでカメラ切替、Bで戻ります。',
    freePad: '左スティックで移動、右スティックで回転。Yでカメラ切替、Bで戻ります。',
    catchingUp: '早送り中… {{percent}}%',
    otherRules: '別のルールで記録されたリプレイです。記録と同じ展開が続く間だけ再生します。',
    rulesDiffer:
      '別のルールで記録されたリプレイです。現在のルールでは{{time}}以降の展開が変わるため、そこで停止します。',
    strays: '{{time}}以降は記録された展開と一致しないため、そこで停止します。ファイルが壊れている可能性があります。',
  },
  fault: {
    tooBig: '「{{name}}」は{{megabytes}} MBを超えており、リプレイとしては大きすぎます。',
    notReplay:
      '「{{name}}」はBeaconholdのリプレイではないか、途中で切れています。ステージは「ステージ作成」で、セーブデータは「設定」で開けます。',
    newer: '「{{name}}」は新しいバージョンのものです。ページを再読み込みして更新してください。',
    tooLong: '「{{name}}」はリプレイの上限（{{hours}}時間または{{stages}}ステージ）を超えています。',
    tooBusy: '「{{name}}」は同時に出せる指示の上限（{{ordersAtOnce}}件）を超えています。',
    damaged: '「{{name}}」は「{{at}}」が壊れているため再生できません。',
  },
};
