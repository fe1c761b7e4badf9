export const en = {
  merged: 'Merged with your profile.',
  medals: 'Medals in all: {{medals, number}}.',
  stages: 'Custom stages in all: {{stages, number}}.',
  arrived: 'New here: {{names}}.',
  scores: 'It brought better scores.',
  cleared: 'It brought more cleared stages.',
  settings: 'It changed some of your settings.',
  gold: 'Gold: {{before, number}}\u00a0→\u00a0{{after, number}}.',
  paidFor: 'Some of it paid for the file’s unlocks.',
  nothingNew: 'Your profile already has all that is in this file.',
  unchanged: 'Nothing was changed.',
  fault: {
    large: 'This file is over {{megabytes}} MB, which is too large for a profile.',
    unreadable: 'The browser couldn’t read this file.',
    encoding: 'This file isn’t UTF-8 text. If you edited it, save it again as UTF-8.',
    syntax: 'This file isn’t valid JSON. It may be cut short, or not a profile.',
    foreign: 'This file isn’t a Beaconhold profile.',
    stage: 'This file holds a stage. Open it in Construction, under New.',
    newer: 'This file is from a newer version. To update, close all of the game’s tabs and open it again.',
    value: 'In this profile, “{{field}}” is missing or wrong.',
    crowded: 'Together that would be {{stages, number}} custom stages, and {{most, number}} fit. Delete some first.',
  },
};

export type ImportCatalogue = typeof en;
