/** Where the bytes of a wasm module come from. The build supplies one for each `.wasm` import. */
export interface WasmSource {
  /** The file that must be downloaded before `bytes` is called. Undefined if the wasm is inlined. */
  file?: string;
  bytes(): Uint8Array<ArrayBuffer>;
}

export interface Glue {
  initSync(options: { module: Uint8Array<ArrayBuffer> }): unknown;
}

export interface WasmModule<Exports = Glue> {
  /** Returns the Rust exports. The first call instantiates the module. */
  (): Exports;
  readonly id: string;
  readonly source: WasmSource;
}

export function wasmModule<Exports extends Glue>(
  id: string,
  glue: Exports,
  source: WasmSource,
): WasmModule<Exports> {
  const exports = () => {
    // The glue ignores every call after the first.
    glue.initSync({ module: source.bytes() });
    return glue;
  };
  return Object.assign(exports, { id, source });
}
