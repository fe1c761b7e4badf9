import manifest from '../../assets/models/manifest.json' with { type: 'json' };
import type { ModelFacts } from '../content/slots';

// The build runs this file and ships its result, so that the hashes come only with the script that checks them.
export const MODEL_FACTS = Object.fromEntries(
  Object.entries(manifest).map(([slot, { bytes, source, licence }]) => [slot, { bytes, source, licence }]),
) as ModelFacts;
