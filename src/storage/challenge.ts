import { SIEGE_STAGE_IDS } from '../content/siege/names';
import { cycle } from '../sim/lists';
import type { Setup } from '../sim/setup';
import { CHECK_PARAMETER, checkOf, NO_CARDS } from './link';

/**
 * The address that opens a game's own setup on the page at `page`. It names all that the receiver's profile would
 * otherwise decide, and nothing of the sender's language or picture.
 */
export function challengeLink(page: string, setup: Setup): string {
  const { mode, stage, seed, biome, players, tier, unlocked, weapons, arsenal, partner } = setup;
  const siege = mode === 'siege';
  const names = {
    mode,
    stage: siege ? cycle(SIEGE_STAGE_IDS, stage - 1) : stage,
    // Never last: a chat program takes a full stop or a dash at the end of a link for the sentence's.
    seed,
    biome,
    players,
    partner: partner && 'bot',
    arsenal: arsenal && 'on',
    tier,
    weapon: weapons?.join(),
    cards: siege && (unlocked?.join() || NO_CARDS),
  };
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(names)) if (value) query.set(name, String(value));
  // First, so that it outlasts a cut.
  return new URL(`?${CHECK_PARAMETER}=${checkOf(query)}&${query}`, page).href;
}
