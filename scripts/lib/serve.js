import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { root } from './run.js';

/** @type {Record<string, string>} */
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** The site and nothing else of the checkout. */
const SITE = /^\/(index\.html|dist\/[\w-]+\.(js|css))$/;

/**
 * Serves the page on loopback, on any free port if the one asked for is taken.
 * @param {number} port
 */
export async function serve(port) {
  const server = createServer(async (request, response) => {
    const path = (request.url ?? '/').replace(/\?.*/, '').replace(/^\/$/, '/index.html');
    const body = SITE.test(path) && (await readFile(join(root, path)).catch(() => false));
    if (!body) return void response.writeHead(404).end('Not found');
    const type = `${TYPES[extname(path)]}; charset=utf-8`;
    response.writeHead(200, { 'content-type': type, 'cache-control': 'no-cache' }).end(body);
  });
  /** @param {number} at */
  const listen = (at) => once(server.listen(at, '127.0.0.1'), 'listening');
  await listen(port).catch(() => listen(0));
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { server, url: `http://127.0.0.1:${address.port}/` };
}
