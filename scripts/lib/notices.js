// Collects the licences of everything that the bundles and the wasm contain.

import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { C, JAVA, PYTHON } from './add-ons.js';
import { fail, output, root } from './run.js';
import { WASM_TARGET } from './setup.js';

export const NOTICES = 'NOTICES.txt';

/** @typedef {{ name: string, version: string, license: string, author?: string, folder: string }} Library */
/**
 * The parts of `cargo metadata` that are read here.
 * @typedef {object} Metadata
 * @property {(Library & { id: string, manifest_path: string, targets: { kind: string[] }[] })[]} packages
 * @property {string[]} workspace_members
 * @property {{ nodes: { id: string, deps: Edge[] }[] }} resolve
 * @typedef {{ pkg: string, dep_kinds: { kind: string | null }[] }} Edge
 */

/** It is copied, so esbuild does not list it. */
const JAVA_GRAMMAR = 'node_modules/tree-sitter-java';

/** Cargo does not list it. */
const RUST_LIBRARY = `The wasm also holds parts of the Rust standard library, copyright The Rust Project
Contributors, under MIT OR Apache-2.0. The terms of both are below.`;

/**
 * What Pyodide's files contain, by the name of its licence in scripts/licenses/python. Pyodide
 * publishes no such list: this one comes from `sys.builtin_module_names`, the symbols and strings
 * of the wasm and the scripts, the headers in python_stdlib.zip and CPython's Doc/license.rst.
 */
const PYTHON_PARTS = {
  pyodide: 'Pyodide and hiwire',
  cpython: 'CPython',
  bzip2: 'bzip2',
  cfuhash: 'cfuhash',
  dtoa: "David M. Gay's dtoa and strtod",
  emscripten: 'Emscripten',
  expat: 'Expat',
  hacl: 'HACL*',
  libffi: 'libffi',
  libmpdec: 'libmpdec',
  llvm: "LLVM's libc++, libc++abi, libunwind and compiler-rt",
  'mersenne-twister': 'Mersenne Twister',
  mimalloc: 'mimalloc',
  minilz4: 'MiniLZ4, from node-lz4',
  musl: 'musl',
  pyzstd: 'pyzstd',
  siphash: 'SipHash, from csiphash',
  socket: '@arrowood.dev/socket',
  stackframe: 'stackframe and error-stack-parser',
  unicode: 'Unicode Character Database',
  uvloop: 'uvloop',
  zlib: 'zlib',
  zstd: 'Zstandard',
};

/** What the compiler's folder contains, by the path of its licence in scripts/licenses. */
const C_PARTS = {
  'python/llvm': 'Clang, LLD, libc++, libc++abi and compiler-rt, from the LLVM project',
  'c/wasi-libc': 'wasi-libc',
  'c/cloudlibc': 'cloudlibc',
  'python/musl': 'musl',
  'c/musl-fts': 'musl-fts',
};

/**
 * The project's own licence, then each library's. A text that several share is given once.
 * @param {string[]} inputs the paths of the files that esbuild read
 */
export function notices(inputs) {
  /** @type {Map<string, { text: string, users: string[] }>} */
  const licences = new Map();
  for (const library of [...npmPackages([...inputs, JAVA_GRAMMAR]), ...crates()]) {
    for (const text of licenceTexts(library)) {
      const words = text.replace(/\s+/g, ' ').trim();
      const licence = licences.get(words) ?? { text, users: [] };
      licence.users.push(`${library.name} ${library.version} (${library.license})`);
      licences.set(words, licence);
    }
  }
  const sections = [
    `nqueens-wasm\n\n${readText(join(root, 'LICENSE'))}`,
    RUST_LIBRARY,
    ...pythonNotice(),
    ...compilerNotice(),
    `The parser in the folder ${JAVA} also contains parts of Emscripten and musl, whose licences are above.`,
    ...[...licences.values()].map(({ text, users }) => `${users.join('\n')}\n\n${text}`),
  ];
  return `${sections.join(`\n\n${'='.repeat(80)}\n\n`)}\n`;
}

/** Pyodide's package has no licence files, so they are kept here. One section for each. */
function pythonNotice() {
  const manifest = join(root, 'node_modules', 'pyodide', 'package.json');
  const { version, license } = JSON.parse(readText(manifest));
  const summary = `The folder ${PYTHON} holds Pyodide ${version}, unchanged, under ${license}.
Its source is at https://github.com/pyodide/pyodide and https://github.com/pyodide/hiwire.
It contains CPython, which Pyodide patches to run as WebAssembly, and the libraries whose licences
follow. It also contains SQLite and XZ Utils' liblzma, which are in the public domain. Modules in
python_stdlib.zip that have notices of their own carry them in their source.`;
  const licences = Object.entries(PYTHON_PARTS).map(([file, name]) => {
    const text = readText(join(root, 'scripts', 'licenses', 'python', `${file}.txt`));
    return `In ${PYTHON}: ${name}\n\n${text}`;
  });
  return [summary, ...licences];
}

function compilerNotice() {
  const { dependencies } = JSON.parse(readText(join(root, 'scripts', 'compiler', 'package.json')));
  const summary = `The folder ${C} holds the YoWASP project's build ${dependencies['@yowasp/clang']} of Clang,
and some of its headers and libraries. Its source is at https://codeberg.org/YoWASP/llvm-project and
https://github.com/WebAssembly/wasi-libc. It also contains dlmalloc, which is in the public domain.`;
  const licences = Object.entries(C_PARTS).map(
    ([file, name]) =>
      `In ${C}: ${name}\n\n${readText(join(root, 'scripts', 'licenses', `${file}.txt`))}`,
  );
  return [summary, ...licences];
}

/**
 * @param {string[]} inputs
 * @returns {Library[]}
 */
function npmPackages(inputs) {
  const folders = inputs.flatMap((path) => path.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  return [...new Set(folders)].sort().map((path) => {
    const folder = join(root, path);
    return { ...JSON.parse(readText(join(folder, 'package.json'))), folder };
  });
}

/**
 * The crates that are linked into the wasm: not those of tests, build scripts and macros.
 * @returns {Library[]}
 */
function crates() {
  const args = ['metadata', '--locked', '--format-version=1', `--filter-platform=${WASM_TARGET}`];
  /** @type {Metadata} */
  const {
    packages,
    resolve,
    workspace_members: own,
  } = JSON.parse(output('cargo', args) ?? fail(`This failed: cargo ${args.join(' ')}`));
  const macros = packages
    .filter(({ targets }) => targets.some(({ kind }) => kind.includes('proc-macro')))
    .map(({ id }) => id);
  const linked = new Set(
    packages.filter(({ name }) => name.startsWith('nqueens-wasm-')).map(({ id }) => id),
  );
  for (const id of linked) {
    for (const { pkg, dep_kinds } of resolve.nodes.find((node) => node.id === id)?.deps ?? []) {
      if (dep_kinds.some(({ kind }) => kind === null) && !macros.includes(pkg)) linked.add(pkg);
    }
  }
  return packages
    .filter(({ id }) => !own.includes(id) && linked.has(id))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/** @param {Library} library */
function licenceTexts({ name, folder, license, author }) {
  const files = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name))
    .map((entry) => join(folder, entry.name));
  // Rust's libraries bring the text of this licence.
  if (files.length === 0 && license === 'Apache-2.0' && author)
    return [`By ${author}, under the Apache License, Version 2.0, whose terms are in this file.`];
  if (files.length === 0) fail(`${name} is bundled, but has no licence file in ${folder}.`);
  return files.sort().map(readText);
}

/** @param {string} path */
function readText(path) {
  return readFileSync(path, 'utf8').replaceAll('\r\n', '\n').replace(/^\n+/, '').trimEnd();
}
