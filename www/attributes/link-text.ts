// A board's attributes as the keys of a link or of a `data-board`: `n=4&mode=search&step=9`.

/** Boolean keys. As in HTML, their presence means true, but `=false` is also accepted as false. */
const FLAGS = ['embed', 'autoplay', 'fundamental', 'locked'];

/** Parses the keys of one or more texts. Later texts override earlier ones. */
export function readKeys(...texts: string[]): Map<string, string> {
  // A link copied from HTML source has `&amp;` between its keys.
  const pairs = (text: string) => [...new URLSearchParams(text.replaceAll('&amp;', '&'))];
  const keys = new Map(texts.flatMap(pairs));
  for (const name of FLAGS) {
    if (/^(false|0|no|off)$/i.test(keys.get(name) ?? '')) keys.delete(name);
  }
  return keys;
}

export const writeKeys = (keys: Iterable<[string, string]>): string =>
  Array.from(keys, ([name, value]) => (value ? `${name}=${encode(value)}` : name)).join('&');

/** Percent-encodes a value, but keeps squares readable: `pinned=4,1+3,3`. */
function encode(value: string): string {
  // `encodeURIComponent` throws on a lone surrogate.
  return encodeURIComponent(value.replace(/\p{Cs}/gu, '?'))
    .replaceAll('%2C', ',')
    .replaceAll('%2F', '/')
    .replaceAll('%20', '+');
}
