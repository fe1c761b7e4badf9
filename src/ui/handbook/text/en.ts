export const en = {
  guide: {
    field: 'The field',
    aboutSupplies:
      'Hit a flashing Snuffer and a supply drops. Each waits {{seconds}}\u00a0s and gives {{points}} points.',
    beacon: 'It has {{lamps}} lamps, and each hit puts one out. Your own shells count.',
    drumName: 'Fuel drum',
    drum: 'Shoot it and stand clear. The blast takes brick and any tank nearby.',
    terrain:
      'Brick breaks. Steel holds. Water stops tanks but not shells. Bushes hide Snuffers. Ice makes tanks slide.',
    crates: 'Weapon crates',
    aboutCrates:
      'With Arsenal on in Endless, a crate drops every {{every}}\u00a0s and waits {{seconds}}\u00a0s. Drive over it to carry its weapon as a second gun, in place of the last one. On the radar it is a cross in its weapon’s colour.',
  },
  enemy: {
    scrapper: 'Slow, and there is always another. {{points}} points.',
    skitter: 'Faster than you. Aim ahead of it. {{points}} points.',
    lancer: 'Its shells fly twice as fast. {{points}} points.',
    anvil: 'Takes {{hits}} hits, or one fuel drum. {{points}} points.',
  },
  credits: {
    game: 'Beaconhold is free software under the MIT licence. Its stages and characters were made for it.',
    models: 'Detailed models ({{number}}): {{line}}',
    script: 'made for this game. Licence: {{licence}}.',
    import: 'from {{source}}. Licence: {{licence}}.',
    tripo: 'generated with Tripo. Licence: {{licence}}.',
    sound: 'Every sound and tune is original, and is synthesised in your browser.',
    genre:
      'Its base-defence rules owe a debt to Namco’s Battle City (1985). It has none of that game’s stages, art or sound, and no tie to its owners.',
    translations: 'The translations were made by a language model.',
    libraries: 'Built with three.js, Preact, Valibot, noble-hashes, es-hangul and Workbox.',
    fonts: 'Set in Big Shoulders Stencil and Barlow, under the SIL Open Font License.',
    licences: 'Licences',
  },
};

export type HandbookCatalogue = typeof en;
