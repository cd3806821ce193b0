import * as glue from '../../../target/glue/viewer.js';
import source from '../../../target/glue/viewer_bg.wasm';
import { type WasmModule, wasmModule } from './module.js';

/** Counts, lists, paints and writes solutions. Every board needs it. */
export const viewerWasm: WasmModule<typeof glue> = wasmModule('viewer', glue, source);
