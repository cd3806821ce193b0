// Makes a Node thread look like a browser's worker, and starts a tracer in it.

import { workerData } from 'node:worker_threads';

const events = new EventTarget();
const emit = (type, fields) => events.dispatchEvent(Object.assign(new Event(type), fields));
process.on('unhandledRejection', (reason) => emit('unhandledrejection', { reason }));
process.on('uncaughtException', (error) => emit('error', { error }));

// Node loads these on first use, and needs its own globals for that.
const lazy = { Response, DecompressionStream, TextDecoder, MessageChannel, crypto, performance };
await new Response('').arrayBuffer();
for (const name of ['process', ...Object.keys(lazy)]) delete globalThis[name];
Object.assign(globalThis, lazy, {
  self: globalThis,
  location: new URL('data:,'),
  WorkerGlobalScope: Object,
  importScripts() {
    throw new TypeError('Module scripts do not support importScripts.');
  },
  addEventListener: (type, listener) => events.addEventListener(type, listener),
});

await import(`data:text/javascript,${encodeURIComponent(workerData.source)}`);
emit('message', { ports: [workerData.port] });
