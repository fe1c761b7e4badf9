import * as v from 'valibot';
import { EDITIONS } from '../content/editions';
import { Recorder } from '../sim/replay/recorder';
import { lastLeg, lastSetup, type Recording } from '../sim/replay/recording';
import { leadsOn, type Rulebook } from '../sim/rulebook';
import type { Standing } from '../sim/standing';
import type { Game } from '../sim/state';
import { isOver } from '../sim/step';
import { hashGame } from '../sim/summary';
import { RECORDING, STANDING } from './recording-schema';
import { type Format, isVersionAbove } from './slot';

const VERSION = 1;

export interface SavedRun {
  version: typeof VERSION;
  /** What the profile's ledger knows it by. Two tabs that go on with one run make two saves with one id. */
  id: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  recording: Recording;
  /** All that it takes to go on. Null once the run is over, and only its replay is left. */
  rest: Rest | null;
}

interface Rest {
  /** Good under the edition of the rules that the recording names, and `standing` under any. */
  game: Game;
  checksum: string;
  standing: Standing;
}

const SAVED_RUN = v.object({
  version: v.literal(VERSION),
  id: v.string(),
  savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  recording: RECORDING,
  rest: v.nullable(
    v.pipe(
      v.object({ game: v.custom<Game>((game) => v.is(v.object({}), game)), checksum: v.string(), standing: STANDING }),
      v.check(({ game, checksum }) => hashGame(game) === checksum),
    ),
  ),
});

export const RUN_FORMAT: Format<SavedRun> = {
  isNewer: (stored) => isVersionAbove(VERSION, stored) || namesNewerRules(stored),
  read(stored) {
    const { success, output } = v.safeParse(SAVED_RUN, stored);
    return success ? output : null;
  },
};

const RULES_NAMED = v.object({ recording: v.object({ edition: v.number(), setup: v.object({ mode: v.string() }) }) });

function namesNewerRules(stored: unknown): boolean {
  if (!v.is(RULES_NAMED, stored)) return false;
  const { edition, setup } = stored.recording;
  return edition > EDITIONS[setup.mode as keyof typeof EDITIONS];
}

/** A run as it stands. Playing on doesn't change the save. */
export function saveOf(id: string, recorder: Recorder, savedAt: number): SavedRun {
  const { game, rules } = recorder;
  const rest = (!isOver(game) || leadsOn(game)) && {
    game: JSON.parse(JSON.stringify(game)),
    checksum: hashGame(game),
    standing: rules.standingOf(game),
  };
  return { version: VERSION, id, savedAt, recording: recorder.recording(), rest: rest || null };
}

export function isOutdated({ edition, setup }: Recording): boolean {
  return edition !== EDITIONS[setup.mode];
}

/** The run goes on from the very tick. If the rules have changed, its stage or wave begins again with all it had earned. */
export function reopen(rules: Rulebook, recording: Recording, { game, standing }: Rest): Recorder {
  if (!isOutdated(recording)) return new Recorder(rules, structuredClone(game), structuredClone(recording));
  const setup = lastSetup(recording);
  if (lastLeg(recording).end.phase === 'won') setup.stage++;
  return Recorder.begin(rules, setup, standing);
}
