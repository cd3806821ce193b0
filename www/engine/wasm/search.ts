import * as glue from '../../../target/glue/search.js';
import source from '../../../target/glue/search_bg.wasm';
import { type WasmModule, wasmModule } from './module.js';

/** Backtracking traces, local search, large boards, hints and challenges. */
export const searchWasm: WasmModule<typeof glue> = wasmModule('search', glue, source);
