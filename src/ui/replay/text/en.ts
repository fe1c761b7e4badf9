export const en = {
  logbook: {
    unfinished: 'Unfinished',
    finished: 'Finished',
    watch: 'Watch',
    delete: 'Delete',
    confirm: 'Delete for good',
    keep: 'Keep it',
    open: 'Open a replay file',
    drop: 'Or drop one anywhere on the game.',
    empty: 'Every run that you play is written here, to continue or to watch again.',
    newer:
      'Runs from a newer version of the game, left as they are: {{runs}}. To update, close all of the game’s tabs and open it again.',
    limits:
      'The logbook keeps up to {{unfinished}} unfinished runs and the last {{finished}} finished ones. Save a replay to keep it for good.',
  },
  outcome: { won: 'Victory', lost: 'Defeat', left: 'Started again' },
  camera: { chase: 'Chase', tactical: 'Overhead', free: 'Free' },
  viewer: {
    title: 'Replay',
    wave: 'Wave',
    boss: 'Boss',
    hit: 'Beacon hit',
    loss: 'Tank lost',
    scrap: 'Scrap',
    play: 'Play',
    again: 'Play again',
    back: 'Back 10 s',
    ahead: 'Ahead 10 s',
    position: 'Position',
    speed: 'Speed',
    slower: 'Slower',
    faster: 'Faster',
    keys: 'Left and right skip 10 s. Up and down change the speed. Drag to look around.',
    freeKeys: 'Click the field or use the directions to move. Drag to turn, and scroll to zoom.',
    turn: 'Turn',
    zoom: 'Zoom',
    freeTouch: 'Tap the field to go there. Drag to turn, and pinch to zoom.',
    pad: 'Left and right skip 10 s, and LB and RB a tenth. Up and down change the speed. Y switches the camera, and B leaves.',
    freePad:
      'The left stick moves, and the right stick turns, or zooms when pressed. Y switches the camera, and B leaves.',
    brokenOff: 'The recording ends here.',
    catchingUp: 'Catching up… {{percent}}%',
    otherRules: 'This was recorded under other rules. It plays for as long as it is still the same game.',
    rulesDiffer:
      'The rules have changed since this was recorded. After {{time}} it would be another game, so it stops there.',
    strays: 'After {{time}} this replay isn’t the game that was recorded, so it stops there. The file may be damaged.',
  },
  fault: {
    profile: '“{{name}}” is a profile. To merge it with yours, press “Import a file” in Settings.',
    tooBig: '“{{name}}” is over {{megabytes}} MB, which is too big for a replay.',
    notReplay:
      '“{{name}}” isn’t a Beaconhold replay, or was cut short. A stage opens in Construction, and a profile in Settings.',
    newer: '“{{name}}” is from a newer version of the game. To update, close all of the game’s tabs and open it again.',
    tooLong: '“{{name}}” is longer than a replay may be: {{hours}} hours or {{stages}} stages.',
    tooBusy: '“{{name}}” has over {{ordersAtOnce}} orders in one moment, which is more than a replay may have.',
    damaged: '“{{name}}” is damaged at “{{at}}”, so it can’t be played.',
  },
};

export type ReplayCatalogue = typeof en;
