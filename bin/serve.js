import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

/**
 * Serves a built game, and gives the port that it took.
 * @param {string} folder
 * @param {{ port: number, host: string }} options
 * @returns {Promise<number>}
 */
export async function serve(folder, { port, host }) {
  if (!existsSync(join(folder, 'index.html'))) throw new Error('the game is not built: run "npm run build"');
  // With `dev`, files are looked up at each request, so a rebuild needs no restart.
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    try {
      files(request, response);
    } catch {
      // sirv throws at a range that runs backwards, and that must not end the server.
      response.destroy();
    }
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const reasons = {
      EADDRINUSE: `port ${port} is in use: choose another with --port`,
      EACCES: `port ${port} needs more rights: choose another with --port`,
      EADDRNOTAVAIL: `${host} is not an address of this computer`,
    };
    throw new Error(reasons[cause.code] ?? cause.message, { cause });
  }
  return server.address().port;
}
