import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/** Serves a folder on loopback until the test ends, under `base` alone. Returns its URL. */
export async function serveFolder(t, folder, base = '/') {
  const files = sirv(folder, { dev: true, extensions: ['html'] });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(base)) return void response.writeHead(404).end('Not found');
    request.url = request.url.slice(base.length - 1);
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}${base}`;
}
