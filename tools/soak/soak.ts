import { seatBots } from '../../src/bots';
import { partnerCommand } from '../../src/bots/partner';
import { seatSiegeBots } from '../../src/bots/siege';
import { CARD_IDS } from '../../src/content/siege/cards';
import { SIEGE_STAGE_IDS, TIER_NAMES } from '../../src/content/siege/names';
import { BIOMES } from '../../src/content/stage';
import { seconds } from '../../src/content/time';
import { WEAPON_IDS } from '../../src/content/weapons/names';
import { IDLE } from '../../src/sim/command';
import { between, chance, createRandom, pick, type Random } from '../../src/sim/random';
import { playBack } from '../../src/sim/replay/playback';
import { Recorder } from '../../src/sim/replay/recorder';
import { lengthOf, type Recording } from '../../src/sim/replay/recording';
import type { Mode, Setup } from '../../src/sim/setup';
import { isSiege } from '../../src/sim/siege/state';
import { isOver } from '../../src/sim/step';
import { rulebookOf } from '../sim/replays';
import { headwayOf, overlaps, raidersInSolids, runaways } from './invariants';
import { seatMonkeys } from './monkey';

/** Ticks between checks of where hulls are, and of the whole state. */
const EVERY = { hulls: 6, state: seconds(5) };
/** Ticks without headway after which a game is stuck. */
const PATIENCE = seconds(600);
/** The share of runs that are then played back from their recording. */
const REPLAYED = 0.1;

export interface Soaked {
  recording: Recording;
  /** The first that was found, which ends the run. */
  fault: string | null;
}

function setupFor(mode: Mode, seed: string, random: Random): Setup {
  const players = pick<1 | 2>(random, [1, 2]);
  return {
    ...{ mode, seed, players },
    stage: between(random, 1, mode === 'siege' ? SIEGE_STAGE_IDS.length : 40),
    biome: pick(random, BIOMES),
    tier: pick(random, TIER_NAMES),
    unlocked: CARD_IDS,
    weapons: [pick(random, WEAPON_IDS), pick(random, WEAPON_IDS)],
    arsenal: chance(random, 0.5),
    ...(chance(random, 0.3) && { partner: true }),
  };
}

/** One run, from stage to stage until it is lost, won, faulty or `most` ticks long. A seed always gives the same one. */
export function soak(mode: Mode, seed: string, most: number): Soaked {
  const random = createRandom(`soak ${mode} ${seed}`);
  const setup = setupFor(mode, seed, random);
  const recorder = Recorder.begin(rulebookOf(setup), setup);
  let fault: string | null;
  let left = most;
  do {
    fault = playStage(recorder, random, left);
    left -= recorder.game.tick;
  } while (!fault && left > 0 && recorder.next());
  const recording = recorder.recording();
  if (!fault && chance(random, REPLAYED) && playBack(recorder.rules, recording).state !== 'ended')
    fault = `its replay of ${lengthOf(recording)} ticks strays`;
  return { recording, fault };
}

/** The skilled bot, a monkey and idle hands take turns. */
function playStage(recorder: Recorder, random: Random, most: number): string | null {
  const { game } = recorder;
  const skilled = isSiege(game) ? seatSiegeBots(game, 'skilled') : seatBots(game, 'skilled', partnerCommand);
  const others = [seatMonkeys(game, random), seatMonkeys(game, random), () => game.players.map(() => IDLE)];
  const skill = pick(random, [0, 0.6, 0.9, 0.9]);
  let [hands, turnEnds, headway, headwayAt] = [skilled, 0, '', 0];
  while (!isOver(game) && game.tick < most) {
    if (game.tick >= turnEnds) {
      hands = chance(random, skill) ? skilled : pick(random, others);
      turnEnds = game.tick + between(random, 1, seconds(20));
    }
    recorder.step(hands());
    if (game.tick % EVERY.hulls > 0) continue;
    const faults = [...overlaps(game), ...(isSiege(game) ? raidersInSolids(game) : [])];
    if (game.tick % EVERY.state === 0) {
      if (headway !== headwayOf(game)) [headway, headwayAt] = [headwayOf(game), game.tick];
      if (game.tick - headwayAt >= PATIENCE) faults.push('it is stuck');
      faults.push(...runaways(game));
    }
    if (faults[0]) return `stage ${game.setup.stage}, tick ${game.tick}: ${faults[0]}`;
  }
  return null;
}
