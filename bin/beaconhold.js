#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { addressesOf } from './addresses.js';
import { readOptions, USAGE } from './options.js';
import { serve } from './serve.js';

try {
  const options = readOptions(process.argv.slice(2));
  if (options.help) console.log(USAGE);
  else {
    const port = await serve(fileURLToPath(new URL('../dist', import.meta.url)), options);
    console.log(`Beaconhold is at ${addressesOf(options.host, port).join('\n          and at ')}\nCtrl+C stops it.`);
  }
} catch (error) {
  console.error(`beaconhold: ${error.message.replaceAll('\n', ' ')}`);
  process.exitCode = 2;
}
