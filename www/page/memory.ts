// What the page keeps from one visit to the next, in the browser's local storage.

import type { PageElement } from '../element/page-api.js';
import type { Memory } from '../store/state.js';
import { isEmbed } from './link.js';
import { SHARED_KEY, siteKey } from './site.js';

const VERSION = 1;

const isMemoryValue = (value: unknown): boolean =>
  [value].flat().every((each) => typeof each === 'string');

/** Loads the stored memory into the element. Returns a function that stores any later changes. */
export function keepMemory(element: PageElement): () => void {
  if (!isEmbed(location)) element.memory = load();
  let stored = element.memory;
  return () => {
    const { memory = {} } = element;
    const changes = Object.entries(memory).filter(([name, value]) => value !== stored?.[name]);
    stored = memory;
    if (changes.length > 0) save(changes);
  };
}

function load(): Memory {
  try {
    const record = localStorage.getItem(siteKey()) ?? localStorage.getItem(SHARED_KEY);
    const { version, ...memory } = JSON.parse(record ?? '{}');
    if (version === VERSION && Object.values(memory).every(isMemoryValue)) return memory;
  } catch {
    // Storage is blocked, or another program has written to this key.
  }
  return {};
}

/** Merges the changes into the stored record, which another tab may have changed meanwhile. */
function save(changes: [string, Memory[string]][]): void {
  const memory = { ...load() };
  for (const [name, value] of changes)
    memory[name] = Array.isArray(value) ? [...new Set([memory[name] ?? [], value].flat())] : value;
  try {
    localStorage.setItem(siteKey(), JSON.stringify({ version: VERSION, ...memory }));
  } catch {
    // Storage is blocked or full. The page still remembers for as long as it is open.
  }
}
