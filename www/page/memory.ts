// What the page keeps from one visit to the next, in the browser's local storage.

import type { Memory, PageElement } from '../element/page-api.js';
import { isEmbed } from './link.js';

const KEY = 'n-queens';
const VERSION = 1;

const isTexts = (value: unknown): boolean =>
  Array.isArray(value) && value.every((each) => typeof each === 'string');

/** Gives the element what was kept. The function that it returns stores any change. */
export function keepMemory(element: PageElement): () => void {
  if (!isEmbed(location)) element.memory = recall();
  let stored = JSON.stringify(element.memory);
  return () => {
    if (JSON.stringify(element.memory) === stored) return;
    stored = JSON.stringify(element.memory);
    memorise(element.memory);
  };
}

function recall(): Memory {
  try {
    const { version, chosenLang, wins } = JSON.parse(localStorage.getItem(KEY) ?? '{}');
    if (version === VERSION && isTexts(wins) && isTexts([chosenLang ?? '']))
      return { chosenLang, wins };
  } catch {
    // Storage is refused, or somebody else has written there.
  }
  return { wins: [] };
}

function memorise({ chosenLang, wins = [] }: Memory): void {
  // Another tab may have won other rungs meanwhile.
  const all = [...new Set([...(recall().wins ?? []), ...wins])];
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, chosenLang, wins: all }));
  } catch {
    // Storage is refused or full. The page remembers for as long as it is open.
  }
}
