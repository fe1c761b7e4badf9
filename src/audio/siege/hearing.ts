import { SIEGE_STAGES } from '../../content/siege/stages';
import { seconds } from '../../content/time';
import { STORM_TICKS, stormAge, stormHaze } from '../../sim/siege/hooks/sandstorm';
import type { News } from '../../sim/siege/news';
import { isBoss } from '../../sim/siege/raiders';
import type { Siege } from '../../sim/siege/state';
import { isOver } from '../../sim/step';
import { HEARING, type Heard, listenTo } from '../hearing';
import { SIEGE_CUES, type SiegeCueName } from './cues';

/** Ticks from one gust to the next. */
const GUST = seconds(1.25);
/** News that gives way to the tune which ends a run, or to a medal's peal. */
const LESSER: readonly News['type'][] = ['waveCleared', 'promoted'];

export function cueForNews(news: News): SiegeCueName | null {
  switch (news.type) {
    case 'towerFired':
      return `${news.kind}Shot`;
    case 'struck':
      if (news.radius > 0) return 'bombBurst';
      return news.kind === 'ricochet' ? 'discBounced' : null;
    case 'blast':
      return 'bombBurst';
    case 'shieldHit':
      return news.left > 0 ? 'shieldHit' : 'shieldBroken';
    case 'raiderDestroyed':
      if (isBoss(news.kind)) return 'bossDestroyed';
      return news.kind === 'mite' ? 'miteDestroyed' : 'raiderDestroyed';
    case 'bossStruck':
      return `${news.kind}Struck`;
    case 'medalEarned':
      return 'medal';
    case 'raiderArrived':
      return null;
    default:
      // The rest share a name with their cue, so new news without one does not compile.
      return news.type;
  }
}

/** What the last tick or order sounds like. No two tunes of good news begin together. */
export function listenToNews(siege: Siege): Heard[] {
  const over = isOver(siege);
  const crowned = over || siege.news.some(({ type }) => type === 'medalEarned');
  const hushed = ({ type }: News): boolean => (crowned && LESSER.includes(type)) || (over && type === 'medalEarned');
  return listenTo(siege, siege.news, (news) => (hushed(news) ? null : cueForNews(news)), SIEGE_CUES);
}

/**
 * The wind is a chain of gusts on the game's clock, so it lasts as long as the storm at any speed. It is as strong as
 * the dust is thick, and crosses from west to east with it.
 */
export function gustOf(siege: Siege): Heard | null {
  const age = stormAge(siege.tick);
  if (SIEGE_STAGES[siege.stageId].hazard !== 'sandstorm' || age < 0 || age % GUST !== 0 || isOver(siege)) return null;
  const progress = age / STORM_TICKS;
  return { cue: 'gust', gain: stormHaze(progress), pan: HEARING.widestPan * (2 * progress - 1) };
}
