// The languages that scripts have brought. Each pushes its catalogue onto one global list, which
// works whether it runs before our script or after it.

import { english } from './index.js';
import { Words } from './words.js';

interface Supplied {
  lang: string;
  /** In Fluent. */
  messages: string;
  /** One of our own translations, which an author's messages override whichever came first. */
  isBase?: boolean;
}

const global = globalThis as { NQueensCatalogues?: Supplied[] };
global.NQueensCatalogues ??= [];
const list = global.NQueensCatalogues;
const made = new Map<string, Words>();
const listeners = new Set<() => void>();

const push = list.push.bind(list);
list.push = (...catalogues) => {
  const length = push(...catalogues);
  made.clear();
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

const isSound = (catalogue: Supplied | undefined): boolean =>
  typeof catalogue?.messages === 'string' && isTag(catalogue.lang);

/** The one whose messages win comes first. */
function cataloguesFor(tag: string): Supplied[] {
  const latestFirst = list.filter(isSound).reverse();
  const fitting = rangesOf(tag).flatMap((range) =>
    latestFirst.filter(({ lang }) => lang.toLowerCase() === range),
  );
  return fitting.sort((one, other) => Number(one.isBase ?? 0) - Number(other.isBase ?? 0));
}

/** Fluent takes an indented message for part of the one before, and a script's text is often indented. */
function unindented(messages: string): string {
  const [indent = ''] = messages.match(/^[ \t]*(?=\S)/m) ?? [];
  return `\n${messages}`.replaceAll(`\n${indent}`, '\n');
}

/** With English for whatever its catalogues lack. */
export function wordsFor(tag: string): Words {
  const known = made.get(tag);
  if (known) return known;
  const catalogues = cataloguesFor(tag);
  const locale = catalogues[0]?.lang;
  const numberLocale = isTag(tag) ? tag : locale;
  const source = catalogues.map(({ messages }) => unindented(messages)).join('\n');
  const words = locale ? new Words({ locale, numberLocale, files: [source] }, english) : english;
  made.set(tag, words);
  return words;
}

/** English, our translations, and whatever else the page has brought. */
export const allLanguages = (): string[] => [
  ...new Set([
    'en',
    ...TRANSLATIONS,
    ...list.filter(isSound).map(({ lang }) => lang.toLowerCase()),
  ]),
];

/** The one of `allLanguages` that serves this tag. */
export const languageOf = (tag: string): string | undefined =>
  rangesOf(tag).find((range) => allLanguages().includes(range));

/** The script that would bring our translation for this tag, unless it is here already. */
export function missingScript(tag: string): string | undefined {
  const lang = rangesOf(tag).find((range) => TRANSLATIONS.includes(range));
  return lang && !cataloguesFor(tag).some(({ isBase }) => isBase)
    ? `nqueens-${lang}.js`
    : undefined;
}
