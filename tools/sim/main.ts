import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { BOTS, type BotName, playOut } from '../../src/bots';
import { seconds } from '../../src/content/time';
import { stageFor } from '../../src/sim/arcade/campaigns';
import { createGame } from '../../src/sim/arcade/create';
import { writeStage } from '../../src/sim/stages/notation';
import { summarise } from '../../src/sim/summary';
import { badValue, oneOf, setupEntries, wholeNumber } from '../../src/storage/setup-schema';

const USAGE = 'use "map SETUP [--count N]" or "play SETUP [--bot idle|skilled] [--max-seconds N]"';

/** Reads a setup and the command's own flags. Any other flag is an error. */
function readFlags<Entries extends v.ObjectEntries>(args: string[], own: Entries) {
  const schema = v.object({ ...setupEntries(undefined), ...own });
  const options = Object.fromEntries(Object.keys(schema.entries).map((name) => [name, { type: 'string' } as const]));
  const result = v.safeParse(schema, parseArgs({ args, options }).values);
  if (result.success) return result.output;
  const { name, value, allowed } = badValue(result.issues[0]);
  throw new Error(`--${name} can't be ${JSON.stringify(value)} (allowed: ${allowed})`);
}

function map(args: string[]): string {
  const { count, ...setup } = readFlags(args, { count: v.optional(wholeNumber(1, 10_000), '1') });
  const numbers = Array.from({ length: count }, (_, index) => setup.stage + index);
  return numbers.map((stage) => writeStage(stage, stageFor({ ...setup, stage }))).join('\n\n');
}

function play(args: string[]): string {
  const {
    bot,
    'max-seconds': limit,
    ...setup
  } = readFlags(args, {
    bot: v.optional(oneOf(Object.keys(BOTS) as BotName[]), 'skilled'),
    'max-seconds': v.optional(wholeNumber(0, 86_400), '900'),
  });
  return JSON.stringify(summarise(playOut(createGame(setup), bot, seconds(limit))));
}

function fail(error: Error): void {
  console.error(`sim: ${error.message.replaceAll('\n', ' ')}`);
  process.exitCode = 2;
}

// A reader that stops early, as `head` does, has all that it wanted.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(error);
});

try {
  const [name, ...args] = process.argv.slice(2);
  const command = new Map([
    ['map', map],
    ['play', play],
  ]).get(name ?? '');
  if (!command) throw new Error(`${name ? `no command ${JSON.stringify(name)}` : 'no command given'}: ${USAGE}`);
  console.log(command(args));
} catch (error) {
  fail(error as Error);
}
