// What scripts/lib/bundle.js supplies.

declare module '*.wasm' {
  /** Deflated, as base64. */
  const packed: string;
  export default packed;
}

declare module '*.css' {
  const text: string;
  export default text;
}

/** engine/worker.ts, bundled. */
declare const WORKER_SOURCE: string;

/** The files of listings/, by name. */
declare const LISTINGS: Record<string, string>;

// Comlink ships this module's types under a name that TypeScript does not look for.
declare module 'comlink/dist/esm/node-adapter.mjs' {
  export default function nodeEndpoint(
    worker: import('node:worker_threads').Worker,
  ): import('comlink').Endpoint;
}
