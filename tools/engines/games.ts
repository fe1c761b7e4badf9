import { seatBots } from '../../src/bots';
import { partnerCommand } from '../../src/bots/partner';
import { seatSiegeBots } from '../../src/bots/siege';
import { CARD_IDS } from '../../src/content/siege/cards';
import { SIEGE_STAGE_IDS } from '../../src/content/siege/names';
import { seconds } from '../../src/content/time';
import { WEAPON_IDS } from '../../src/content/weapons/names';
import { Recorder } from '../../src/sim/replay/recorder';
import { lastLeg } from '../../src/sim/replay/recording';
import { CAMPAIGN_RULEBOOK } from '../../src/sim/rulebook';
import { DEFAULT_SETUP, type Setup } from '../../src/sim/setup';
import { SIEGE_RULEBOOK } from '../../src/sim/siege/rulebook';
import { isSiege } from '../../src/sim/siege/state';
import { isOver } from '../../src/sim/step';

/** Between them: ice, drums, the generator, crates, the partner, every Siege stage and every weapon. */
const GAMES: Partial<Setup>[] = [
  { stage: 10 },
  { stage: 27, players: 2, partner: true },
  { mode: 'endless', stage: 7, seed: '灯台 🌊', biome: 'snow' },
  { mode: 'endless', stage: 3, players: 2, arsenal: true },
  ...SIEGE_STAGE_IDS.map(
    (_, index): Partial<Setup> => ({
      mode: 'siege',
      stage: index + 1,
      players: 2,
      unlocked: CARD_IDS,
      weapons: WEAPON_IDS.slice(2 * index, 2 * index + 2),
    }),
  ),
];

const LONGEST = seconds(240);

/** Has the bots play each game, and returns its hashes: one for every ten seconds, and the last. It needs only the language. */
export function playGames(): string[][] {
  return GAMES.map((choice) => {
    const setup = { ...DEFAULT_SETUP, ...choice };
    const recorder = Recorder.begin(setup.mode === 'siege' ? SIEGE_RULEBOOK : CAMPAIGN_RULEBOOK, setup);
    const { game } = recorder;
    const commands = isSiege(game) ? seatSiegeBots(game, 'skilled') : seatBots(game, 'skilled', partnerCommand);
    while (!isOver(game) && game.tick < LONGEST) recorder.step(commands());
    const { hashes, end } = lastLeg(recorder.recording());
    return [...hashes, end.hash];
  });
}
