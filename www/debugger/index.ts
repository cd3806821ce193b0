// dist/nqueens-debug.js: the editor, the sandbox and the diagnosis of the Your code mode.

import { DEBUGGER, type Debugger } from './api.js';
import { CodeEditor } from './editor.js';
import { MAX_SECONDS, SandboxExaminer } from './examiner.js';
import { openFrame } from './frame.js';
import { MAX_MEMORY } from './protocol.js';
import { fetchPython } from './python/download.js';
import { PRINT_LINES, STARTERS } from './starters.js';
import { limits } from './wasm.js';

const addOn: Debugger = {
  limits: { ...limits(), seconds: MAX_SECONDS, memory: MAX_MEMORY },
  starters: STARTERS,
  printLines: PRINT_LINES,
  createEditor: (options) => new CodeEditor(options),
  createExaminer: (submission) =>
    new SandboxExaminer(submission, { openSandbox: openFrame, fetchPython }),
};

Reflect.set(globalThis, DEBUGGER, addOn);
