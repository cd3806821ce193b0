// The translations that scripts have registered. Each script pushes its catalog onto one global
// array, which works whether it runs before or after our script.

import { english } from './index.js';
import { Words } from './words.js';

interface Supplied {
  lang: string;
  /** The messages, in Fluent syntax. */
  messages: string;
  /** Marks a built-in translation. An author's messages override it, regardless of load order. */
  isBase?: boolean;
}

const global = globalThis as { NQueensCatalogues?: Supplied[] };
global.NQueensCatalogues ??= [];
const list = global.NQueensCatalogues;
const wordsByTag = new Map<string, Words>();
const listeners = new Set<() => void>();

const push = list.push.bind(list);
list.push = (...catalogues) => {
  const length = push(...catalogues);
  wordsByTag.clear();
  for (const listener of listeners) listener();
  return length;
};

export function onCatalogue(listener: () => void, signal: AbortSignal): void {
  listeners.add(listener);
  signal.addEventListener('abort', () => listeners.delete(listener));
}

/** `es-MX` gives `es-mx` and `es`. */
function rangesOf(tag: string): string[] {
  const parts = tag.trim().toLowerCase().split(/[-_]/);
  return parts.map((_, dropped) => parts.slice(0, parts.length - dropped).join('-'));
}

function isTag(tag: unknown): boolean {
  try {
    return typeof tag === 'string' && Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}

const isValid = (catalogue: Supplied | undefined): boolean =>
  typeof catalogue?.messages === 'string' && isTag(catalogue.lang);

/** Returns the catalogs that match a language tag, with the highest priority first. */
function cataloguesFor(tag: string): Supplied[] {
  const latestFirst = list.filter(isValid).reverse();
  const fitting = rangesOf(tag).flatMap((range) =>
    latestFirst.filter(({ lang }) => lang.toLowerCase() === range),
  );
  return fitting.sort((one, other) => Number(one.isBase ?? 0) - Number(other.isBase ?? 0));
}

/**
 * Removes the indentation that text in a script often has. Fluent would parse an indented message
 * as part of the previous one.
 */
function unindented(messages: string): string {
  const [indent = ''] = messages.match(/^[ \t]*(?=\S)/m) ?? [];
  return `\n${messages}`.replaceAll(`\n${indent}`, '\n');
}

/** Returns the words for a language tag. Missing messages fall back to English. */
export function wordsFor(tag: string): Words {
  const known = wordsByTag.get(tag);
  if (known) return known;
  const catalogues = cataloguesFor(tag);
  const locale = catalogues[0]?.lang;
  const numberLocale = isTag(tag) ? tag : locale;
  const source = catalogues.map(({ messages }) => unindented(messages)).join('\n');
  const words = locale ? new Words({ locale, numberLocale, files: [source] }, english) : english;
  wordsByTag.set(tag, words);
  return words;
}

/**
 * Returns English, the built-in translations, and any other language that the page has registered.
 */
export const allLanguages = (): string[] => [
  ...new Set([
    'en',
    ...TRANSLATIONS,
    ...list.filter(isValid).map(({ lang }) => lang.toLowerCase()),
  ]),
];

/** Returns the entry of `allLanguages` that matches this tag. */
export const languageOf = (tag: string): string | undefined =>
  rangesOf(tag).find((range) => allLanguages().includes(range));

/** Returns the file name of the built-in translation for this tag, unless it is already loaded. */
export function missingScript(tag: string): string | undefined {
  const lang = rangesOf(tag).find((range) => TRANSLATIONS.includes(range));
  return lang && !cataloguesFor(tag).some(({ isBase }) => isBase)
    ? `nqueens-${lang}.js`
    : undefined;
}
