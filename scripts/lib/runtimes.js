// The folders that run Java, and C and C++. They belong to the site, and not to the package.

import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { createTar, parseTar } from 'nanotar';
import { C, JAVA } from './add-ons.js';
import { bundleWorker } from './options.js';
import { fail, root, say } from './run.js';
import { cacheDir, installLocked } from './setup.js';

/** @typedef {import('./wasm.js').Profile} Profile */

const CLANG_PACKAGE = join(root, 'scripts', 'compiler');
const C_SOURCES = join(root, 'www', 'debugger', 'c');

/** The headers and libraries that a program can use. The rest are for other processors. */
const KEPT =
  /^include\/(c\+\+\/v1\/(?!__cxx03)|wasm32-wasip1\/|(std|__std|__float)\w+\.h|(limits|float|inttypes|iso646|tgmath)\.h)|^lib\/.*\/(crt1-reactor\.o|lib(c|c\+\+|c\+\+abi|clang_rt\.builtins|wasi-emulated-process-clocks)\.a)$/;

/** @param {Uint8Array | string} content */
const hashOf = (content) => createHash('sha256').update(content).digest('hex').slice(0, 12);

/** @param {string} folder */
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());

/**
 * The manifest is written last, so that the page never sees an unfinished folder.
 * @param {string} folder
 * @param {Record<string, Uint8Array | string>} files
 */
function writeFolder(folder, files) {
  mkdirSync(folder, { recursive: true });
  const entries = Object.entries(files).map(([name, content]) => {
    writeFileSync(join(folder, name), content);
    return [name, { size: Buffer.byteLength(content), hash: hashOf(content) }];
  });
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify(Object.fromEntries(entries)));
}

/**
 * @param {Profile} profile
 * @param {'java' | 'c'} language
 */
export const bundleTracer = (profile, language) =>
  bundleWorker(profile, `www/debugger/${language}/worker.ts`, {
    format: 'esm',
    // web-tree-sitter imports these only in Node.
    external: ['fs/promises', 'module'],
  });

/** @param {Profile} profile */
export async function writeJava(profile) {
  const { source = '', result } = await bundleTracer(profile, 'java');
  const wasm = (/** @type {string} */ name) =>
    readFileSync(join(root, 'node_modules', name, `${name}.wasm`));
  writeFolder(join(profile.outDir, JAVA), {
    'worker.js': source,
    'parser.wasm': wasm('web-tree-sitter'),
    'grammar.wasm': wasm('tree-sitter-java'),
  });
  return result;
}

/** @param {Profile} profile */
export async function writeC(profile) {
  const { source = '' } = await bundleTracer(profile, 'c');
  const folder = await cachedCompiler();
  const files = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]);
  writeFolder(join(profile.outDir, C), { 'worker.js': source, ...Object.fromEntries(files) });
  const site = join(profile.outDir, 'site');
  if (existsSync(site)) cpSync(join(profile.outDir, C), join(site, C), { recursive: true });
}

async function cachedCompiler() {
  const inputs = [
    ...filesIn(join(C_SOURCES, 'system')),
    join(C_SOURCES, 'toolchain.ts'),
    join(CLANG_PACKAGE, 'package-lock.json'),
  ];
  const key = hashOf(inputs.map((path) => readFileSync(path)).join() + KEPT + buildCompiler);
  const folder = join(cacheDir, `compiler-${key}`);
  if (existsSync(folder)) return folder;
  installLocked(CLANG_PACKAGE, 'clang (104 MB)');
  say('Precompiling the C++ headers');
  const unfinished = `${folder}-${process.pid}`;
  mkdirSync(unfinished, { recursive: true });
  for (const [name, bytes] of Object.entries(await buildCompiler()))
    writeFileSync(join(unfinished, name), gzipSync(bytes, { level: 9 }));
  if (existsSync(folder)) rmSync(unfinished, { recursive: true });
  else renameSync(unfinished, folder);
  return folder;
}

/** Uses the page's own compiler, since a precompiled header only works with the same options. */
async function buildCompiler() {
  const read = (/** @type {string} */ name) =>
    new Uint8Array(readFileSync(join(CLANG_PACKAGE, 'node_modules/@yowasp/clang/gen', name)));
  const entryPoints = [join(C_SOURCES, 'toolchain.ts')];
  const { outputFiles } = await build({ entryPoints, bundle: true, format: 'esm', write: false });
  const { CLANG, OPTIONS, PRECOMPILED_HEADER, Toolchain } = await import(
    `data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? '')}`
  );
  const llvm = read('llvm.core.wasm');
  const files = [
    ...parseTar(read('llvm-resources.tar'))
      .map(({ name, data }) => ({ name: name.replace(/^\.\//, ''), data }))
      .filter(({ name, data }) => data && KEPT.test(name))
      .map(({ name, data }) => ({ name: name.replace(/^lib\/.*\//, 'lib/'), data })),
    ...filesIn(join(C_SOURCES, 'system')).map((path) => ({
      name: relative(C_SOURCES, path).replaceAll('\\', '/'),
      data: readFileSync(path),
    })),
  ];
  const toolchain = new Toolchain(await WebAssembly.compile(llvm));
  for (const { name, data } of files) toolchain.add(name, data);
  /** @type {(name: string, ...options: string[]) => Promise<void>} */
  const make = async (name, ...options) => {
    const { isSuccess, output, messages } = await toolchain.run(...CLANG, ...options);
    if (!isSuccess) fail(`clang could not make ${name}:\n${messages}`);
    files.push({ name, data: output });
  };
  await make(
    'lib/runtime.o',
    ...OPTIONS.c,
    '-O2',
    '-fno-builtin',
    '-emit-obj',
    '/system/runtime.c',
  );
  const precompile = ['-emit-pch', '-fpch-instantiate-templates', '-fno-pch-timestamp'];
  await make(
    PRECOMPILED_HEADER,
    ...OPTIONS.cpp,
    ...precompile,
    '-xc++-header',
    '/system/bits/stdc++.h',
  );
  return { 'llvm.bin': llvm, 'library.bin': createTar(files, { attrs: { mtime: 0 } }) };
}
