import { effect, untracked } from '@preact/signals';
import { pageLoaded } from '../../assets/page-load';
import { SiegeSound } from '../../audio/siege';
import type { Sound } from '../../audio/sound';
import { seatCrew } from '../../bots/siege/crew';
import { TOWER_SLOTS } from '../../content/slots';
import { seconds } from '../../content/time';
import { humansOf } from '../../sim/seats';
import { SIEGE_RULEBOOK } from '../../sim/siege/rulebook';
import { isSiege, type Siege } from '../../sim/siege/state';
import type { Link } from '../../storage/link';
import type { Sheet } from '../../ui/desk';
import { siegeFace } from '../../ui/siege/face';
import { SiegeView } from '../../view/siege';
import type { View } from '../../view/view';
import type { Casting } from '../casting';
import type { Flow } from '../flow';
import type { Hands } from '../hands';
import type { Kit } from '../kit';
import { lateSheets } from '../late-sheets';
import type { Lobby } from '../lobby';
import type { Logbook } from '../logbook';
import type { Notices } from '../notices';
import type { Preferences } from '../preferences';
import type { Rules } from '../rules';
import type { Theatre } from '../theatre';
import { Cursors } from './cursors';
import { FieldPointing } from './pointing';
import { Post } from './post';
import { shortcutsOver, takePress } from './presses';
import { Treasury } from './treasury';
import { Tutor } from './tutor';
import { Works } from './works';

export interface SiegeParts {
  flow: Flow;
  lobby: Lobby;
  logbook: Logbook;
  theatre: Theatre;
  view: View;
  sound: Sound;
  hands: Hands;
  casting: Casting;
  preferences: Preferences;
  notices: Notices;
  /** If it means one particular game, every run keeps its seed. */
  link: Link;
}

/** The keys of the counters' `SHEETS`, which must be known even if that script never comes. */
const COUNTERS: readonly Sheet[] = ['stages', 'shop', 'armoury', 'guide'];

const RULES: Rules<Siege> = {
  ...SIEGE_RULEBOOK,
  seatBots: (siege) => seatCrew(siege, 'skilled'),
  headStart: seconds(75),
};

/** Asked for from here, so that the code which it shares with the kit stays in the kit's script. */
export async function fetchPartner(): Promise<Kit<Siege>['partner']> {
  return (await import('../../bots/siege/partner')).siegePartnerCommand;
}

/** Joins Siege's parts to the app's. This file is the one that is fetched, and it brings all the others. */
export function siegeKit({
  flow,
  lobby,
  logbook,
  theatre,
  view,
  sound,
  hands,
  casting,
  preferences,
  notices,
  link,
}: SiegeParts): Kit<Siege> {
  const siegeView = new SiegeView(view);
  const siegeSound = new SiegeSound(sound);
  const treasury = new Treasury(preferences, flow, lobby, siegeSound, link);
  const tutor = new Tutor(preferences);
  const post = new Post(flow, theatre, siegeSound, tutor);
  const works = new Works(post, hands.pointer, theatre.frame);
  const cursors = new Cursors(works, post, view.rig, hands, tutor.spot);
  const portraits = casting.sheet(() => siegeView.drawPortraits());
  const fetched = pageLoaded().then(() => import('../../ui/siege/counters/counters'));
  fetched.catch((error: Error) => console.warn(error.message));
  const counters = lateSheets(
    { flow, notices },
    (sheet) => COUNTERS.includes(sheet) && isSiege(flow.game.peek()),
    () => fetched,
  );

  casting.want(TOWER_SLOTS);
  effect(() => {
    siegeView.sites = works.sites.value;
    siegeView.spot = post.manned.value && tutor.spot.value;
    view.stale = true;
  });
  effect(() => {
    const run = flow.run.value;
    const game = run?.recorder.game;
    if (game && isSiege(game)) untracked(() => [treasury, tutor, post].map((part) => part.open(game, run.id)));
  });
  post.manned.subscribe(() => works.clear());
  // Thumbs can't work a cursor, and it would keep them from driving.
  hands.touching.subscribe((touching) => {
    if (touching && works.plan(0).keyed) works.amend(0, { keyed: false, item: null });
  });
  tutor.lesson.subscribe((lesson) => {
    const seat = tutor.endedBy ?? hands.pointer.value;
    const { keyed } = works.plan(seat);
    // In co-op the partner may end a lesson, and that mustn't close anyone else's cursor.
    if (keyed && seat !== tutor.endedBy && humansOf(flow.game.value.setup) === 2) return;
    // A cursor would take the keys that teach driving, and a tower in hand may hide Call. So that the first lesson's keys
    // work for the second, a cursor opens afresh, on the new arrow.
    if (lesson === 'drive' || lesson === 'call' || (lesson === 'bend' && keyed)) works.drop(seat);
  });

  return {
    rules: RULES,
    face: siegeFace({ treasury, tutor, post, works, cursors, portraits }, counters),
    admit: (setup) => treasury.admit(setup),
    after: (siege) => treasury.after(siege),
    best: () => treasury.best(),
    hear: (siege) => siegeSound.hear(siege),
    witness(siege) {
      for (const part of [treasury, tutor, post]) part.witness(siege);
      if (siege.news.some(({ type }) => type === 'waveBegan' || type === 'waveCleared')) logbook.save();
    },
    camera: 'tactical',
    speed: post.speed,
    get shortcuts() {
      return shortcutsOver(flow);
    },
    pointing: new FieldPointing(works, post, siegeView, tutor.spot),
    take: (press, seat) => takePress({ flow, treasury, post, cursors, hands }, press, seat),
    stepBack: () => [0, 1].map((seat) => cursors.back(seat)).includes(true),
    busy: (seat) => works.plan(seat).keyed,
    order: (order) => post.order(order),
  };
}
