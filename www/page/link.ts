// A link holds the element's attributes, under their own names, in its hash or its query.

const EMBED = 'embed';
/** On by being there, as in HTML, but nobody who writes `=false` means that. */
const FLAGS = [EMBED, 'autoplay', 'fundamental', 'locked'];

type Address = Pick<URL, 'search' | 'hash'>;

/** Keys in the hash win over those in the query. */
function writtenKeys({ search, hash }: Address): Map<string, string> {
  // Text copied from HTML source has `&amp;` between its keys.
  const pairs = (part: string) => [...new URLSearchParams(part.slice(1).replaceAll('&amp;', '&'))];
  const keys = new Map([...pairs(search), ...pairs(hash)]);
  for (const name of FLAGS) {
    if (/^(false|0|no|off)$/i.test(keys.get(name) ?? '')) keys.delete(name);
  }
  return keys;
}

export const isEmbed = (address: Address): boolean => writtenKeys(address).has(EMBED);

/** What a link means by leaving a key out, where that is not the element's own default. */
const defaults = (isEmbedded: boolean): Map<string, string> =>
  new Map(isEmbedded ? [] : [['panels', 'all']]);

export const keysOf = (address: Address): Map<string, string> =>
  new Map([...defaults(isEmbed(address)), ...writtenKeys(address)]);

/** This page with these keys. Query keys that are not among `keyNames` are somebody else's, and stay. */
export function addressWith(
  keys: ReadonlyMap<string, string>,
  keyNames: string[],
  isEmbedded: boolean,
): URL {
  const url = new URL(location.href);
  // Even a deletion that finds nothing would respell the query.
  for (const name of [...keyNames, EMBED])
    if (url.searchParams.has(name)) url.searchParams.delete(name);
  url.hash = [...keys]
    .filter(([name, value]) => value !== defaults(isEmbedded).get(name))
    .map(([name, value]) => (value ? `${name}=${encode(value)}` : name))
    .concat(isEmbedded ? EMBED : [])
    .join('&')
    // Markdown and mail programs take final punctuation for the sentence's.
    .replace(/[.,!*_~'()-]$/, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
  return url;
}

/** Squares stay readable: `pinned=4,1+3,3`. */
function encode(value: string): string {
  // Half a surrogate pair would throw.
  return encodeURIComponent(value.replace(/\p{Cs}/gu, '?'))
    .replaceAll('%2C', ',')
    .replaceAll('%20', '+');
}
