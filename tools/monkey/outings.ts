import type { CustomStage } from '../../src/content/custom-stage';
import { createGame } from '../../src/sim/arcade/create';
import { emptyStage } from '../../src/sim/construction/beginnings';
import { DEFAULT_SETUP } from '../../src/sim/setup';
import { isSiege } from '../../src/sim/siege/state';
import type { Game } from '../../src/sim/state';
import { isOver } from '../../src/sim/step';
import { DRAFT_KEY } from '../../src/storage/draft';
import { NEW_PROFILE, PROFILE_KEY, type Profile } from '../../src/storage/profile';
import { packStage } from '../../src/storage/stage-link';
import { twinOf } from '../browser/driver';
import type { ScreenName } from './screens';

/** Where the monkey is set down. Chance alone would never win a stage, or earn a card. */
export interface Outing {
  query: string;
  /** Put in `localStorage` first. Saved runs stay from one outing to the next. */
  stored: Record<string, object>;
  /** Selectors of the buttons that lead in. */
  doors?: string[];
  /** The bot then plays this copy of the page's game, by the same keys. */
  bot?: { twin(): Game; until(game: Game): boolean };
  /** It is repeated while one of these hasn't been seen. */
  near: ScreenName[];
}

const UNNAMED = emptyStage('My stage');
const POND = emptyStage('Pond');
/** One gate right above the starts, so that the bot wins. */
const GIFT: CustomStage = { ...emptyStage('<b>灯台</b> & co'), gates: [{ x: 9, y: 1 }] };

const VETERAN: Profile = {
  ...NEW_PROFILE,
  cleared: { classic: [1, 2, 7], endless: 5 },
  siege: { ...NEW_PROFILE.siege, gold: 900, stages: { meadow: { medals: 1, highestWave: 20 } }, taught: true },
  stages: [POND, emptyStage('Yard')],
};

const NEWCOMER = { [PROFILE_KEY]: NEW_PROFILE };
/** Its draft is unsaved, and has the name of a saved stage that it didn't come from. */
const REGULAR = {
  [PROFILE_KEY]: VETERAN,
  [DRAFT_KEY]: { version: 1, stage: { ...POND, biome: 'snow' }, base: emptyStage('Sketch') },
};

/** Its draft has the stock name, so saving asks for another. */
const BEGINNER = { ...NEWCOMER, [DRAFT_KEY]: { version: 1, stage: UNNAMED, base: UNNAMED } };

const START = ['.main'];
const SIEGE = 'mode=siege&stage=meadow&tier=bronze&seed=1&cards=none';

function played(query: string, until: (game: Game) => boolean, near: ScreenName[]): Outing {
  return { query, stored: NEWCOMER, doors: START, bot: { twin: () => twinOf(query), until }, near };
}

export async function outings(): Promise<Outing[]> {
  const gift = `seed=1&custom=${await packStage(GIFT)}`;
  return [
    {
      query: '',
      stored: NEWCOMER,
      near: ['title', 'endless title', 'seed', 'stages', 'guide', 'settings', 'credits', 'logbook'],
    },
    {
      query: '',
      stored: REGULAR,
      doors: ['.construction-door'],
      near: ['editor', 'details', 'new', 'saved', 'share', 'unsaved', 'remove'],
    },
    { query: '', stored: BEGINNER, doors: ['.construction-door'], near: ['editor', 'naming'] },
    {
      query: 'mode=siege&stage=sirocco&partner=bot&lang=zh-CN',
      stored: REGULAR,
      near: ['siege title', 'siege stages', 'siege guide', 'tiers', 'purchase', 'shop', 'armoury'],
    },
    played(SIEGE, (game) => isSiege(game) && game.commander.picks > 0, [
      ...(['siege play', 'siege paused', 'siege lost', 'building', 'inspecting', 'menu', 'offer'] as const),
    ]),
    played('mode=classic&stage=35&seed=1', isOver, ['won', 'ending', 'replay']),
    {
      query: 'mode=endless&seed=harbour&arsenal=on&players=2&biome=mars&lang=ja',
      stored: REGULAR,
      doors: START,
      near: ['play', 'paused', 'lost'],
    },
    {
      query: `${gift}&lang=ko`,
      stored: REGULAR,
      near: ['shared stage', 'custom play', 'custom paused', 'custom lost'],
    },
    {
      query: gift,
      stored: NEWCOMER,
      doors: START,
      bot: { twin: () => createGame({ ...DEFAULT_SETUP, seed: '1', custom: GIFT }), until: isOver },
      near: ['custom won'],
    },
    played(SIEGE, isOver, ['siege won']),
    { query: '', stored: REGULAR, doors: ['.construction-door', '.bench-files > :nth-child(3)'], near: ['clash'] },
  ];
}
