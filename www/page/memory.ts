// What the page keeps from one visit to the next, in the browser's local storage.

import type { Memory, PageElement } from '../element/page-api.js';
import { isEmbed } from './link.js';
import { SHARED_KEY, siteKey } from './site.js';

const VERSION = 1;

const isTexts = (value: unknown): boolean =>
  Array.isArray(value) && value.every((each) => typeof each === 'string');

/** Gives the element what was kept. The function that it returns stores any change. */
export function keepMemory(element: PageElement): () => void {
  if (!isEmbed(location)) element.memory = recall();
  let stored = element.memory;
  return () => {
    const { chosenLang, wins } = element.memory;
    if (chosenLang === stored.chosenLang && wins === stored.wins) return;
    memorise({ chosenLang: chosenLang === stored.chosenLang ? undefined : chosenLang, wins });
    stored = { chosenLang, wins };
  };
}

function recall(): Memory {
  try {
    const record = localStorage.getItem(siteKey()) ?? localStorage.getItem(SHARED_KEY);
    const { version, chosenLang, wins } = JSON.parse(record ?? '{}');
    if (version === VERSION && isTexts(wins) && isTexts([chosenLang ?? '']))
      return { chosenLang, wins };
  } catch {
    // Storage is refused, or somebody else has written there.
  }
  return { wins: [] };
}

/** Adds to what is stored, which another tab may have changed meanwhile. */
function memorise(change: Memory): void {
  const before = recall();
  const chosenLang = change.chosenLang ?? before.chosenLang;
  const wins = [...new Set([...(before.wins ?? []), ...(change.wins ?? [])])];
  try {
    localStorage.setItem(siteKey(), JSON.stringify({ version: VERSION, chosenLang, wins }));
  } catch {
    // Storage is refused or full. The page remembers for as long as it is open.
  }
}
