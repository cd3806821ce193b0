// A link holds the element's attributes, under their own names, in its hash or its query.

import { readKeys, writeKeys } from '../attributes/link-text.js';

const EMBED = 'embed';

type Address = Pick<URL, 'search' | 'hash'>;

/** Keys in the hash win over those in the query. */
const writtenKeys = ({ search, hash }: Address): Map<string, string> =>
  readKeys(search.slice(1), hash.slice(1));

export const isEmbed = (address: Address): boolean => writtenKeys(address).has(EMBED);

/** The values of keys that a link omits, where they differ from the element's own defaults. */
const defaults = (isEmbedded: boolean): Map<string, string> =>
  new Map(isEmbedded ? [] : [['panels', 'all']]);

export const keysOf = (address: Address): Map<string, string> =>
  new Map([...defaults(isEmbed(address)), ...writtenKeys(address)]);

/** Returns this page's URL with these keys. Query keys that are not in `keyNames` are preserved. */
export function addressWith(
  keys: ReadonlyMap<string, string>,
  keyNames: string[],
  isEmbedded: boolean,
): URL {
  const url = new URL(location.href);
  // Even deleting a key that is absent would re-encode the query.
  for (const name of [...keyNames, EMBED])
    if (url.searchParams.has(name)) url.searchParams.delete(name);
  const written = [...keys].filter(([name, value]) => value !== defaults(isEmbedded).get(name));
  url.hash = writeKeys(isEmbedded ? [...written, [EMBED, '']] : written)
    // Markdown and email clients treat trailing punctuation as part of the sentence, not the URL.
    .replace(/[.,!*_~'()-]$/, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
  return url;
}
