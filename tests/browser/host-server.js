// Other people's sites: real servers on loopback, each an origin of its own.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { root } from '../../scripts/lib/run.js';

/** Serves `html` under a policy, with nqueens.js and its add-ons beside it, until the test ends. Gives its URL. */
export async function serveHost(t, html, csp) {
  const serveFile = sirv(join(root, 'dist'), { dev: true });
  const server = createServer((request, response) =>
    serveFile(request, response, () => {
      response.setHeader('content-type', 'text/html; charset=utf-8');
      if (csp) response.setHeader('content-security-policy', csp);
      response.end(`<!doctype html>${html}`);
    }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}
