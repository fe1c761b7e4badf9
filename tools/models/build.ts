import { parseArgs } from 'node:util';
import { SLOT_NAMES } from '../../src/content/slots';
import { asksForHelp, runCommand, typedPath } from './import/command-line';
import { buildModel } from './recipes';
import { MODELS_FOLDER, readManifest, slotNamed } from './store';

await runCommand('models:build', async (args) => {
  if (asksForHelp(args)) return console.log('use "[SLOT…] [--out FOLDER]"');
  const { values, positionals } = parseArgs({ args, options: { out: { type: 'string' } }, allowPositionals: true });
  const folder = typedPath(values.out ?? MODELS_FOLDER);
  const manifest = readManifest(folder);
  // An imported model may have no other copy, so it is replaced only when its slot is named.
  const scripted = SLOT_NAMES.filter((slot) => (manifest[slot]?.source.kind ?? 'script') === 'script');
  for (const slot of positionals.length > 0 ? positionals.map(slotNamed) : scripted) {
    const { triangles, bytes } = await buildModel(slot, folder);
    console.log(`${slot}: ${triangles} triangles, ${Math.round(bytes / 1000)} kB`);
  }
});
