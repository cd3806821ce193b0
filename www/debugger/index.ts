// dist/nqueens-debug.js: the editor, the sandbox and the diagnosis of the debug mode.

import { DEBUGGER, type Debugger } from './api.js';
import { fetchRuntime } from './download.js';
import { CodeEditor } from './editor.js';
import { LIMITS, SandboxExaminer } from './examiner.js';
import { openFrame } from './frame.js';
import { PRINT_LINES, STARTERS } from './starters.js';

const addOn: Debugger = {
  limits: LIMITS,
  starters: STARTERS,
  printLines: PRINT_LINES,
  createEditor: (options) => new CodeEditor(options),
  createExaminer: (submission) =>
    new SandboxExaminer(submission, { openSandbox: openFrame, fetchRuntime }),
};

Reflect.set(globalThis, DEBUGGER, addOn);
