import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { root } from './run.js';

/** The files of the site. Nothing else in the checkout is served. */
const SITE = /^\/(index\.html|dist\/(nqueens-(parts|python|java|c)\/)?\w[\w.-]+)?(\?.*)?$/;

/** @type {import('node:http').RequestListener} */
const notFound = (_, response) => void response.writeHead(404).end('Not found');

/**
 * Serves the page on loopback. If the port is taken, it uses any free one.
 * @param {number} port
 * @param {string} folder a checkout that has been built
 * @param {import('node:http').RequestListener} onOther handles every other path
 */
export async function serve(port, folder = root, onOther = notFound) {
  const files = sirv(folder, { dev: true, etag: true, extensions: ['html'] });
  const server = createServer((request, response) =>
    (SITE.test(request.url ?? '') ? files : onOther)(request, response),
  );
  /** @param {number} at */
  const listen = (at) => once(server.listen(at, '127.0.0.1'), 'listening');
  await listen(port).catch(() => listen(0));
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { server, url: `http://127.0.0.1:${address.port}/` };
}
