// Runs clang and the linker on files in memory. The build uses it too, to precompile the headers.

import {
  Directory,
  Fd,
  File,
  type Inode,
  PreopenDirectory,
  WASI,
  wasi,
} from '@bjorn3/browser_wasi_shim';
import { parseTar } from 'nanotar';

export type Dialect = 'c' | 'cpp';

export const CLANG: string[] = [
  ...['clang', '-cc1', '-triple', 'wasm32-unknown-wasip1'],
  ...['-disable-free', '-disable-llvm-verifier', '-fno-caret-diagnostics'],
];

const searched = (...folders: string[]) => folders.flatMap((folder) => ['-isystem', folder]);
const COMMON = [
  ...searched('/include', '/include/wasm32-wasip1', '/system'),
  '-fgnuc-version=4.2.1',
  '-D_WASI_EMULATED_PROCESS_CLOCKS',
  // Programs for online judges test this before they open a local input file.
  '-DONLINE_JUDGE',
  '-D_WASI_EMULATED_SIGNAL',
  '-Dscanf_s=scanf',
  '-Dprintf_s=printf',
];

/** The options of each language. They accept what GCC accepts with only a warning. */
export const OPTIONS: Record<Dialect, string[]> = {
  c: [
    ...COMMON,
    '-std=gnu17',
    '-Wno-implicit-int',
    '-Wno-implicit-function-declaration',
    '-Wno-int-conversion',
    '-Wno-incompatible-pointer-types',
    '-Wno-return-mismatch',
  ],
  cpp: [
    ...searched('/include/c++/v1'),
    ...COMMON,
    '-std=gnu++20',
    '-fno-char8_t',
    // `throw` and `try` compile, but nothing is ever caught.
    ...['-fexceptions', '-fcxx-exceptions', '-fignore-exceptions'],
    '-fno-strict-return',
    '-Wno-register',
    '-Wno-c++11-narrowing',
    '-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE',
  ],
};

export const PRECOMPILED_HEADER = 'library.pch';

/** Collects what is written to it. The shim's own files are copied whole on every write. */
class Output extends Fd {
  #bytes = new Uint8Array(2 ** 16);
  #length = 0;

  get bytes(): Uint8Array {
    return this.#bytes.subarray(0, this.#length);
  }

  override fd_write(data: Uint8Array): { ret: number; nwritten: number } {
    if (this.#length + data.length > this.#bytes.length) {
      const larger = new Uint8Array(2 * (this.#length + data.length));
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    this.#bytes.set(data, this.#length);
    this.#length += data.length;
    return { ret: 0, nwritten: data.length };
  }

  override fd_filestat_get(): { ret: number; filestat: wasi.Filestat } {
    return { ret: 0, filestat: new wasi.Filestat(0n, wasi.FILETYPE_CHARACTER_DEVICE, 0n) };
  }
}

export interface ToolResult {
  isSuccess: boolean;
  output: Uint8Array;
  messages: string;
}

export class Toolchain {
  readonly #root = new Map<string, Inode>();

  constructor(private readonly llvm: WebAssembly.Module) {}

  add(path: string, content: string | Uint8Array): void {
    const names = path.split('/');
    let folder = this.#root;
    for (const name of names.slice(0, -1)) {
      if (!folder.has(name)) folder.set(name, new Directory(new Map()));
      folder = (folder.get(name) as Directory).contents;
    }
    const file = new File([]);
    // The constructor would copy the bytes.
    file.data = typeof content === 'string' ? new TextEncoder().encode(content) : content;
    folder.set(names.at(-1) as string, file);
  }

  unpack(archive: ArrayBuffer): void {
    for (const { name, type, data } of parseTar(archive))
      if (type === 'file') this.add(name, data ?? '');
  }

  /** Runs a tool that writes its result to standard output. */
  async run(...args: string[]): Promise<ToolResult> {
    const [output, errors] = [new Output(), new Output()];
    const descriptors = [new Output(), output, errors, new PreopenDirectory('/', this.#root)];
    const system = new WASI(['llvm', ...args, '-o', '-'], [], descriptors, { debug: false });
    const instance = await WebAssembly.instantiate(this.llvm, {
      wasi_snapshot_preview1: system.wasiImport,
    });
    const messages = () => new TextDecoder().decode(errors.bytes);
    try {
      const status = system.start(instance as Parameters<WASI['start']>[0]);
      return { isSuccess: status === 0, output: output.bytes, messages: messages() };
    } catch (error) {
      throw new Error(`${error} ${messages()}`);
    }
  }
}
