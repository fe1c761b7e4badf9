import { fileURLToPath } from 'node:url';
import { WEAPON_IDS } from '../../src/content/weapons/names';
import { runCommand } from '../models/import/command-line';
import { BOARDS, boardGif } from './pack/boards';
import { replaceFiles } from './store/files';
import { readArt } from './store/store';

const DOCS = fileURLToPath(new URL('../../docs', import.meta.url));

await runCommand('weapons:boards', async (args) => {
  if (args.length > 0) throw new Error('it takes no arguments, and writes the two boards in docs');
  const arts = await Promise.all(WEAPON_IDS.map((weapon) => readArt(weapon)));
  const files = new Map(BOARDS.map((board) => [`weapons-${board}.gif`, boardGif(board, arts)]));
  replaceFiles(DOCS, files);
  for (const [name, bytes] of files) console.log(`docs/${name}: ${Math.round(bytes.length / 1000)} kB`);
});
