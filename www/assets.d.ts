// The imports and constants that the build supplies. See scripts/lib/plugins.js and options.js.

declare module '*.wasm' {
  const source: import('./engine/wasm/module.js').WasmSource;
  export default source;
}

declare module '*.css' {
  const text: string;
  export default text;
}

declare module '*.ftl' {
  const text: string;
  export default text;
}

declare module '*.py' {
  const text: string;
  export default text;
}

/** The workers of debugger/ that have no folder of their own, bundled. */
declare const TRACER_SOURCES: Record<'python' | 'javascript', string>;

/** Pyodide's files, with their sizes in bytes. */
declare const PYTHON_FILES: Record<string, { size: number }>;

/** The languages that have a script beside ours. */
declare const TRANSLATIONS: string[];

/** engine/pool/worker.ts, bundled. */
declare const WORKER_SOURCE: string;

type ListingToken = string | [className: string, text: string];

interface ListingLine {
  tokens: ListingToken[];
  /** Those of the engine's that run on this line. */
  statements?: string[];
  /** It belongs to the listing only while this switch is on, or only while that one is off. */
  with?: 'first' | 'given' | 'columns';
  without?: 'first' | 'given' | 'columns';
  /** `row` and `col` are not swapped in it when the search fills columns. */
  keepsNames?: boolean;
}

declare module 'listings:*' {
  /** One mode's listings, by algorithm or method and language, as in `flags python`. */
  const listings: Record<string, ListingLine[]>;
  export default listings;
}

// Comlink ships this module's types under a name that TypeScript does not look for.
declare module 'comlink/dist/esm/node-adapter.mjs' {
  export default function nodeEndpoint(
    worker: import('node:worker_threads').Worker,
  ): import('comlink').Endpoint;
}
