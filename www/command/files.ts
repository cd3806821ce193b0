import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { MAX_TEXT_BYTES } from '../engine/generated/constants.js';
import { describeError } from '../engine/reader/descriptions.js';
import { byName, type Submission } from '../engine/reader/grading.js';
import { type Message, message } from '../locales/words.js';

/** Lists the files to grade. `-` is standard input. A folder expands to its non-hidden files. */
export async function submissionsAt(paths: string[]): Promise<Submission[]> {
  const found: Submission[] = [];
  for (const name of paths) {
    const entries = await readdir(name, { withFileTypes: true }).catch(() => undefined);
    if (!entries || name === '-') {
      // A shell passes the output of `<(command)` as a pipe in /dev.
      const isMeant = paths.length === 1 || name.startsWith('/dev/');
      if (isMeant || !(await isPipe(name))) found.push({ name, read: () => textOf(name) });
      continue;
    }
    // A symbolic link could form a cycle, so it is never followed as a folder.
    for (const entry of entries.filter((each) => !each.name.startsWith('.')).sort(byName)) {
      const path = join(name, entry.name);
      if (entry.isDirectory()) found.push(...(await submissionsAt([path])));
      else if (!(await isPipe(path))) found.push({ name: path, read: () => textOf(path) });
    }
  }
  return found;
}

/** Whether the path is a pipe, a socket or a device. Reading one could block forever. */
async function isPipe(path: string): Promise<boolean> {
  const entry = await stat(path).catch(() => undefined);
  return entry !== undefined && !entry.isFile() && !entry.isDirectory();
}

/** The text of the file with this name if there is one, and otherwise the argument itself. */
export async function inputFrom(argument: string): Promise<string> {
  const text = /^\d*$|^-$/.test(argument) ? argument : await textOf(argument);
  return typeof text === 'string' ? text : argument;
}

async function textOf(path: string): Promise<string | Message> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > MAX_TEXT_BYTES) return describeError({ kind: 'tooLong' });
      chunks.push(chunk);
    }
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    return message(isMissing ? 'refusal-noFile' : 'refusal-unopened');
  }
  return legacyHookDecode(Buffer.concat(chunks));
}
