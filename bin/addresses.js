import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

/**
 * What to type into a browser to reach a server that is bound to `host`.
 * @param {string} host
 * @param {number} port
 * @param {ReturnType<typeof networkInterfaces>} [interfaces]
 * @returns {string[]}
 */
export function addressesOf(host, port, interfaces) {
  const url = (name) => `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`;
  if (host === '127.0.0.1') return [url('localhost')];
  if (host !== '0.0.0.0' && host !== '::') return [url(host)];
  const outward = Object.values(interfaces ?? networkInterfaces())
    .flat()
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  return ['localhost', ...outward.map(({ address }) => address)].map(url);
}
