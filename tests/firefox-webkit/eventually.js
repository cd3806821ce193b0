import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

/** For a hang, not a measure of speed. */
const PATIENCE_MS = 90_000;

/** Waits until `read` gives `expected`, or text that matches it. It may throw in the meantime. */
export async function eventually(read, expected) {
  const check = expected instanceof RegExp ? assert.match : assert.deepEqual;
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    try {
      return check(await read(), expected);
    } catch {
      await sleep(50);
    }
  }
  check(await read(), expected);
}
