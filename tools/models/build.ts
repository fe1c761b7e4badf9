import { parseArgs } from 'node:util';
import { SLOT_NAMES } from '../../src/content/slots';
import { buildModel } from './recipes';
import { readManifest, slotNamed } from './store';

try {
  const { values, positionals } = parseArgs({ options: { out: { type: 'string' } }, allowPositionals: true });
  const manifest = readManifest(values.out);
  // An imported model may have no other copy, so it is replaced only when its slot is named.
  const scripted = SLOT_NAMES.filter((slot) => (manifest[slot]?.source.kind ?? 'script') === 'script');
  for (const slot of positionals.length > 0 ? positionals.map(slotNamed) : scripted) {
    const { triangles, bytes } = await buildModel(slot, values.out);
    console.log(`${slot}: ${triangles} triangles, ${Math.round(bytes / 1000)} kB`);
  }
} catch (error) {
  console.error(`models:build: ${(error as Error).message}`);
  process.exitCode = 2;
}
