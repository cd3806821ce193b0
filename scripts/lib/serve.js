import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { root } from './run.js';

/** The site and nothing else of the checkout. */
const SITE =
  /^\/(index\.html|dist\/([\w-]+\.js|nqueens-sandbox\.html|nqueens-python\/\w[\w.-]+))?(\?.*)?$/;

/**
 * Serves the page on loopback, on any free port if the one asked for is taken.
 * @param {number} port
 * @param {string} folder a checkout that has been built
 */
export async function serve(port, folder = root) {
  const files = sirv(folder, { dev: true, extensions: ['html'] });
  const server = createServer((request, response) => {
    if (SITE.test(request.url ?? '')) files(request, response);
    else response.writeHead(404).end('Not found');
  });
  /** @param {number} at */
  const listen = (at) => once(server.listen(at, '127.0.0.1'), 'listening');
  await listen(port).catch(() => listen(0));
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { server, url: `http://127.0.0.1:${address.port}/` };
}
