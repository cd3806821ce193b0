import { createReadStream } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { describeError } from '../engine/descriptions.js';
import { MAX_TEXT_BYTES } from '../engine/generated/constants.js';
import { byName, type Submission } from '../engine/grading.js';
import { type Message, message } from '../locales/words.js';

/** `-` is standard input, and a folder stands for its files but the hidden ones. */
export async function submissionsAt(paths: string[]): Promise<Submission[]> {
  const found: Submission[] = [];
  for (const name of paths) {
    const entries = await readdir(name, { withFileTypes: true }).catch(() => undefined);
    if (!entries || name === '-') {
      found.push({ name, read: () => textOf(name) });
      continue;
    }
    // A link may lead back to its own folder, so it is only ever opened as a file.
    for (const entry of entries.filter((each) => !each.name.startsWith('.')).sort(byName)) {
      const path = join(name, entry.name);
      if (entry.isDirectory()) found.push(...(await submissionsAt([path])));
      else found.push({ name: path, read: () => textOf(path) });
    }
  }
  return found;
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
