import { namesSiege } from '../../src/storage/setup-schema';
import { asksForHelp } from '../models/import/command-line';
import { mapCampaign, mapFile, playCampaign } from './campaigns';
import { modeFlag } from './flags';
import { replay } from './replays';
import { bosses, mapSiege, playSiegeOut, tower } from './siege';

const USAGE =
  'use "map SETUP [--count N] [--notation short|full]", "map --file PATH", "play SETUP [--file PATH] [--bot idle|skilled] [--max-seconds N] [--record PATH]", "replay PATH", "tower ID --level N [--card ID]…" or "bosses SETUP --count N"';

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
  const siege = namesSiege(modeFlag(args));
  const filed = args.some((arg) => /^--file(=|$)/.test(arg));
  const command = new Map<string, (args: string[]) => string | Promise<string>>([
    ['map', filed ? mapFile : siege ? mapSiege : mapCampaign],
    ['play', siege ? playSiegeOut : playCampaign],
    ['replay', replay],
    ['tower', tower],
    ['bosses', bosses],
  ]).get(name ?? '');
  if (asksForHelp(process.argv)) console.log(USAGE);
  else if (command) console.log(await command(args));
  else throw new Error(`${name ? `no command ${JSON.stringify(name)}` : 'no command given'}: ${USAGE}`);
} catch (error) {
  fail(error as Error);
}
