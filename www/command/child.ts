// Runs one command, with limits on its time and its output.

import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { MAX_TEXT_BYTES } from '../engine/generated/constants.js';

const IS_WINDOWS = process.platform === 'win32';
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** How much of the end of standard error is kept. */
const ERROR_BYTES = 4096;

export interface ChildResult {
  output: string;
  errorOutput: string;
  /** The exit status, or the name of the signal that ended the command. */
  status: number | string;
  exceeded?: 'time' | 'output';
}

/** Ends the command and the processes that it has started. */
function killTree({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (IS_WINDOWS) spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // They have all ended already.
  }
}

/** Uses no shell. Rejects if the command cannot be started. */
export function runChild(
  [program = '', ...args]: string[],
  input: string,
  seconds: number,
): Promise<ChildResult> {
  // The command gets its own process group, so that it can be ended together with its children.
  const child = spawn(program, args, { detached: !IS_WINDOWS });
  const chunks: Buffer[] = [];
  let size = 0;
  let errorOutput = Buffer.alloc(0);
  let exceeded: ChildResult['exceeded'];

  const stopAt = (limit: ChildResult['exceeded']) => {
    exceeded ??= limit;
    killTree(child);
    // A process that has left the group could keep the pipes open.
    for (const stream of child.stdio) stream?.destroy();
  };
  const timer = setTimeout(() => stopAt('time'), 1000 * seconds);
  // Ctrl+C does not reach the other process group.
  const onSignal = (signal: NodeJS.Signals) => {
    killTree(child);
    process.kill(process.pid, signal);
  };
  for (const signal of STOP_SIGNALS) process.once(signal, onSignal);

  child.stdout.on('data', (chunk: Buffer) => {
    size += chunk.length;
    if (size > MAX_TEXT_BYTES) stopAt('output');
    else chunks.push(chunk);
  });
  child.stderr.on('data', (chunk: Buffer) => {
    errorOutput = Buffer.concat([errorOutput, chunk]).subarray(-ERROR_BYTES);
  });
  // A program may exit without reading its input.
  child.stdin.on('error', () => {}).end(input);
  if (!IS_WINDOWS) child.on('exit', () => killTree(child));

  return new Promise<number | string>((resolve, reject) => {
    child.on('error', reject).on('close', (code, signal) => resolve(code ?? `${signal}`));
  })
    .then((status) => ({
      output: legacyHookDecode(Buffer.concat(chunks)),
      errorOutput: legacyHookDecode(errorOutput),
      status,
      exceeded,
    }))
    .finally(() => {
      clearTimeout(timer);
      for (const signal of STOP_SIGNALS) process.off(signal, onSignal);
    });
}
