// A link holds the element's attributes, under their own names, in its hash or its query.

import { ATTRIBUTES, type AttributeName } from '../element/names.js';
import type { ModeName } from '../view/options.js';

const EMBED = 'embed';
/** On by being there, as in HTML, but nobody who writes `=false` means that. */
const SWITCHES = [EMBED, 'autoplay', 'fundamental'];

/** For each mode, the keys that a link always gives, and those that belong to another mode. */
const KEYS: Record<ModeName, Record<'always' | 'never', AttributeName[]>> = {
  solutions: { always: ['n', 'solution'], never: ['algorithm', 'step', 'range', 'code', 'placed'] },
  search: { always: ['n', 'algorithm', 'step'], never: ['solution', 'fundamental', 'placed'] },
  play: { always: ['n'], never: ['solution', 'fundamental', 'algorithm', 'step', 'range', 'code'] },
};

/** Keys in the hash win over those in the query. */
function keysOf(url: URL): Map<string, string> {
  // Text copied from HTML source has `&amp;` between its keys.
  const pairs = (part: string) => [...new URLSearchParams(part.slice(1).replaceAll('&amp;', '&'))];
  const keys = new Map([...pairs(url.search), ...pairs(url.hash)]);
  for (const name of SWITCHES) {
    if (/^(false|0|no|off)$/i.test(keys.get(name) ?? '')) keys.delete(name);
  }
  return keys;
}

export function isEmbed(url: URL): boolean {
  return keysOf(url).has(EMBED);
}

function defaults(url: URL): Record<string, string> {
  return isEmbed(url) ? {} : { panels: 'all' };
}

export function openLink(element: Element, url: URL): void {
  const keys = keysOf(url);
  for (const name of ATTRIBUTES) {
    const value = keys.get(name) ?? defaults(url)[name];
    if (value !== undefined) element.setAttribute(name, value);
    else element.removeAttribute(name);
  }
  // A missing number means the first, also when another one is on show.
  if (!keys.has('solution')) element.setAttribute('solution', '1');
  if (!keys.has('step')) element.setAttribute('step', '0');
}

/** The link that reopens what the element shows. Other people's query keys stay. */
export function linkTo(element: HTMLElementTagNameMap['n-queens'], current: URL): URL {
  const { always, never } = KEYS[element.mode];
  const keys: [string, string | null][] = ATTRIBUTES.filter((name) => !never.includes(name)).map(
    (name) => [name, always.includes(name) ? `${element[name]}` : element.getAttribute(name)],
  );
  if (isEmbed(current)) keys.push([EMBED, '']);

  const url = new URL(current);
  for (const name of [...ATTRIBUTES, EMBED]) url.searchParams.delete(name);
  url.hash = keys
    .filter(([name, value]) => value !== (defaults(current)[name] ?? null))
    .map(([name, value]) => (value ? `${name}=${encode(value)}` : name))
    .join('&');
  return url;
}

/** Squares stay readable: `pinned=4,1+3,3`. */
function encode(value: string): string {
  return encodeURIComponent(value).replaceAll('%2C', ',').replaceAll('%20', '+');
}
