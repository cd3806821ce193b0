// Serves a checkout's dist/site as a static host does: with gzip, and cached for ten minutes.

import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.wasm': 'application/wasm' };
const sites = new Map();

async function serveSite(checkout) {
  const compressed = new Map();
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const path = join(checkout, 'dist', 'site', pathname === '/' ? 'index.html' : pathname);
    if (!existsSync(path)) return response.writeHead(404).end();
    if (!compressed.has(path)) compressed.set(path, gzipSync(readFileSync(path)));
    const headers = {
      'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
      'content-encoding': 'gzip',
      'cache-control': 'max-age=600',
    };
    response.writeHead(200, headers).end(compressed.get(path));
  });
  await once(server.unref().listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}/`;
}

/** Returns the URL of a checkout's site. */
export function siteOf(checkout) {
  if (!sites.has(checkout)) sites.set(checkout, serveSite(checkout));
  return sites.get(checkout);
}
