import { isIP } from 'node:net';
import { parseArgs } from 'node:util';

export const USAGE = `Usage: beaconhold [--port N] [--host [ADDRESS]]

Serves the game to this computer's browser.

  --port N          4173 by default. 0 takes any free port
  --host [ADDRESS]  Serves your network too, to play from a phone: on one IP address, or else on all`;

/**
 * Throws, with a message for the user, at anything that the usage doesn't allow.
 * @param {string[]} args
 * @returns {{ port: number, host: string, help: boolean }}
 */
export function readOptions(args) {
  // parseArgs has no optional values.
  const bareHost = (arg, index) => arg === '--host' && (args[index + 1] ?? '-').startsWith('-');
  const { values } = parseArgs({
    args: args.map((arg, index) => (bareHost(arg, index) ? '--host=0.0.0.0' : arg)),
    options: { port: { type: 'string' }, host: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
  });
  const { port = '4173', host = 'localhost', help = false } = values;
  if (!/^\d+$/.test(port) || Number(port) > 65_535)
    throw new Error(`--port can't be ${JSON.stringify(port)} (allowed: 0 to 65535)`);
  if (host !== 'localhost' && !isIP(host))
    throw new Error(`--host can't be ${JSON.stringify(host)} (allowed: an IP address of this computer, or none)`);
  return { port: Number(port), host: host === 'localhost' ? '127.0.0.1' : host, help };
}
