// The source files of a batch. They are run in the sandbox, and open in the editor.

import type { Language } from '../../debugger/api.js';
import { lazy } from '../../engine/lazy.js';
import type { FileResult, Submission } from '../../engine/reader/grading.js';
import { sourceKind } from '../../engine/reader/source.js';
import type { Job } from '../../engine/types.js';
import type { Task } from '../../engine/wasm/types.js';

const grader = lazy(() => import('../../programs/grading.js'));

const EXTENSIONS: Record<string, Language> = {
  py: 'python',
  js: 'javascript',
  mjs: 'javascript',
  ts: 'typescript',
  java: 'java',
  c: 'c',
  cc: 'cpp',
  cpp: 'cpp',
  cxx: 'cpp',
};

/** Returns the language of a file that is a program. */
export function languageOfFile(name: string, text: string): Language | undefined {
  const kind = sourceKind(text);
  const named = EXTENSIONS[/\.([a-z]+)( \(\d+\))?$/.exec(name.toLowerCase())?.[1] ?? ''];
  // Students often save C++ in a .c file.
  if (named && !(named === 'c' && kind === 'cpp')) return named;
  return kind === 'log' || kind === 'other' ? undefined : kind;
}

/** Finished results by task, so that returning from a replay or from Cancel repeats no run. */
const results = new WeakMap<Submission['read'], Map<string, FileResult>>();

export async function gradeIfProgram(
  { name, read }: Submission,
  program: string,
  task: Task,
  job: Job & { mayDownload?: boolean },
): Promise<FileResult | undefined> {
  const language = languageOfFile(name, program);
  if (!language) return undefined;
  const [known, key] = [results.get(read) ?? new Map(), JSON.stringify(task)];
  const failure = await grader.load();
  if (!grader.value) return { outcome: 'unjudged', reason: failure ? [failure.message] : [] };
  const result = known.get(key) ?? (await grader.value({ program, language }, task, job));
  if (result.run) results.set(read, known.set(key, result));
  return result;
}
