// Other people's sites: real servers on loopback, each an origin of its own.

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';

const SCRIPT = new URL('../../dist/nqueens.js', import.meta.url);

/** Serves `html` under a policy, with nqueens.js beside it, until the test ends. Gives its URL. */
export async function serveHost(t, html, csp) {
  const server = createServer(({ url }, response) => {
    const isScript = url === '/nqueens.js';
    response.setHeader('content-type', `text/${isScript ? 'javascript' : 'html'}; charset=utf-8`);
    if (csp) response.setHeader('content-security-policy', csp);
    response.end(isScript ? readFileSync(SCRIPT) : `<!doctype html>${html}`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}
