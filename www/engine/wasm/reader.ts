import * as glue from '../../../target/glue/reader.js';
import source from '../../../target/glue/reader_bg.wasm';
import { type WasmModule, wasmModule } from './module.js';

/** Reads boards from text, and judges them. */
export const readerWasm: WasmModule<typeof glue> = wasmModule('reader', glue, source);
