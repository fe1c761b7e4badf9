import { openAsBlob, writeFileSync } from 'node:fs';
import { EDITIONS } from '../../src/content/editions';
import type { Command } from '../../src/sim/command';
import { playBack } from '../../src/sim/replay/playback';
import { Recorder } from '../../src/sim/replay/recorder';
import { CAMPAIGN_RULEBOOK, type Rulebook } from '../../src/sim/rulebook';
import type { Setup } from '../../src/sim/setup';
import { SIEGE_RULEBOOK } from '../../src/sim/siege/rulebook';
import type { Game } from '../../src/sim/state';
import { isOver } from '../../src/sim/step';
import { readReplay, writeReplay } from '../../src/storage/replay-file';
import { tell } from '../../src/ui/replay/text/tell';
import { faultWords } from '../../src/ui/replay/text/words';
import { clockOf } from '../../src/ui/text/clock';
import { typedPath } from '../models/import/command-line';

export function rulebookOf({ mode }: Setup): Rulebook {
  return mode === 'siege' ? SIEGE_RULEBOOK : CAMPAIGN_RULEBOOK;
}

/** Has bots play until the stage ends or the clock reads `lastTick`, and returns the summary. `record` is a path. */
export function playRecorded<Played extends Game>(
  setup: Setup,
  seat: (game: Played) => () => Command[],
  lastTick: number,
  record?: string,
): string {
  const recorder = Recorder.begin(rulebookOf(setup), setup);
  const { game, rules } = recorder;
  const commands = seat(game as Played);
  while (!isOver(game) && game.tick < lastTick) recorder.step(commands());
  if (record !== undefined) writeFileSync(typedPath(record), writeReplay(recorder.recording()));
  return JSON.stringify(rules.summarise(game));
}

/** The summary at a replay's end. It is an error if any hash on the way differs. */
export async function replay(args: string[]): Promise<string> {
  const [path] = args;
  if (args.length !== 1 || !path || path.startsWith('--')) throw new Error('replay takes one file: "replay PATH"');
  const file = await openAsBlob(typedPath(path)).catch(() => null);
  if (!file) throw new Error(`${path}: the file can't be opened`);
  const recording = await readReplay(file);
  if ('fault' in recording) throw new Error(faultWords(path, recording));
  const rules = rulebookOf(recording.setup);
  const { state, agreed, game } = playBack(rules, recording);
  if (state === 'ended') return JSON.stringify(rules.summarise(game));
  const otherRules = recording.edition !== EDITIONS[recording.setup.mode];
  throw new Error(`${path}: ${tell(otherRules ? 'viewer.rulesDiffer' : 'viewer.strays', { time: clockOf(agreed) })}`);
}
