// Compiles C and C++ with clang. The worker is kept, because clang is slow to start.

import { DEVICE_MEMORY, type Ending, type Outline, type Source } from '../protocol.js';
import { isOutOfMemory, serve } from '../reporter.js';
import { type Compiled, compile } from './compile.js';
import { hasMain } from './entries.js';
import { execute } from './execute.js';
import { type Dialect, Toolchain } from './toolchain.js';

const READS_INPUT = /^(scanf(_s)?|fscanf|getline|fgets|gets|argv)$/;
const IS_RANDOM = /^(rand|random|shuffle|random_shuffle|random_device)$|^mt19937/;

const inflated = (bytes: ArrayBuffer | undefined): Promise<ArrayBuffer> =>
  new Response(
    new Response(bytes).body?.pipeThrough(new DecompressionStream('gzip')),
  ).arrayBuffer();

function outlineOf({ syntax, entries }: Compiled, program: string): Outline {
  const { statements, functions, words } = syntax;
  return {
    statements,
    functions: functions.map(({ name, site, isRecursive }) => ({ name, site, isRecursive })),
    entries: entries.map(({ driver, ...entry }) => entry),
    hasScript: hasMain(syntax),
    readsInput:
      [...words].some((word) => READS_INPUT.test(word)) ||
      /define.*scanf|cin\s*(>>|\.get)/.test(program),
    isRandom:
      [...words].some((word) => IS_RANDOM.test(word)) || /mt19937|random_engine/.test(program),
  };
}

/** A failure of the compiler itself is not the program's fault. */
const endingOfCrash = (error: unknown): Ending => ({
  kind: 'unsupported',
  feature: isOutOfMemory(error) ? DEVICE_MEMORY : `clang: ${Object(error).message}`,
  line: undefined,
});

serve(async (files) => {
  const toolchain = new Toolchain(await WebAssembly.compile(await inflated(files['llvm.bin'])));
  toolchain.unpack(await inflated(files['library.bin']));
  let latest: (Source & { result: Promise<Compiled | Ending> }) | undefined;
  const compiled = ({ program, language }: Source) => {
    if (latest?.program !== program || latest.language !== language) {
      const result = compile(toolchain, language as Dialect, program).catch(endingOfCrash);
      latest = { program, language, result };
    }
    return latest.result;
  };
  return {
    async outline(source) {
      const result = await compiled(source);
      return 'kind' in result ? '' : JSON.stringify(outlineOf(result, source.program));
    },
    async run(source, job, reporter) {
      const result = await compiled(source);
      if (!('kind' in result)) return execute(result, job, reporter);
      // The device may have more memory next time.
      if (result.kind === 'unsupported') latest = undefined;
      reporter.end(result);
    },
  };
});
