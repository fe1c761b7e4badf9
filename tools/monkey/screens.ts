import type { Dialog, Question } from '../../src/ui/construction/bench';
import type { Screen, Sheet } from '../../src/ui/desk';

/** Each of the game's own names for a screen is owed a line below. */
type Named = Screen | Sheet | Dialog | Question['kind'];

const CUSTOM = 'main:has(.bench-remarks)';

/** Every screen, by the selector of its front element. The first that matches counts. */
export const SCREENS = {
  clash: '.asking.clash',
  unsaved: '.asking.unsaved',
  remove: '.asking.remove',
  details: '.bench-dialog.details',
  naming: '.bench-dialog.naming',
  seed: '.bench-dialog.spelling',
  new: '.bench-dialog.new',
  saved: '.bench-dialog.saved',
  share: '.bench-dialog.share',
  'shared stage': '.gift',
  editor: '.bench',
  'custom paused': '.trial.paused',
  'custom won': '.trial.won',
  'custom lost': '.trial.lost',
  'custom play': `${CUSTOM} .hud`,

  purchase: '.veil.purchase',
  tiers: '.veil.tiers',
  shop: '.sheet.shop',
  armoury: '.sheet.armoury',
  offer: '.veil.offer',
  menu: 'main:has(.siege-hud) .veil.paused',
  'siege stages': '.sheet.siege-stages',
  'siege guide': '.sheet.guide:has(.likeness)',
  'siege won': '.siege-result.won',
  'siege lost': '.siege-result.lost',
  building: '.siege-hud:has(.brief.held)',
  inspecting: '.siege-hud:has(.inspector)',
  'siege paused': '.siege-hud[data-paused="true"]',
  'siege play': '.siege-hud',
  'siege title': '.title:has(.armoury-door)',

  stages: '.sheet.stages',
  guide: '.sheet.guide',
  settings: '.sheet.settings',
  credits: '.sheet.credits',
  logbook: '.sheet.logbook',
  replay: '.replay',
  paused: '.veil.paused',
  won: '.veil.won',
  lost: '.veil.lost',
  ending: '.veil.ending',
  play: '.hud',
  'endless title': '.title:has(.seed)',
  title: '.title',
} satisfies Record<Named, string> & Record<string, string>;

export type ScreenName = keyof typeof SCREENS;
export const SCREEN_NAMES = Object.keys(SCREENS) as ScreenName[];

export const isTitle = (screen: ScreenName): boolean => screen.endsWith('title');

/** Whether time runs on it towards a result. */
export const isFight = (screen: ScreenName): boolean => screen.endsWith('play');
