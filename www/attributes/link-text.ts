// A board's attributes as the keys of a link or of a `data-board`: `n=4&mode=search&step=9`.

/** On by being there, as in HTML, but nobody who writes `=false` means that. */
const FLAGS = ['embed', 'autoplay', 'fundamental', 'locked'];

/** Of several texts, the later one's keys win. */
export function readKeys(...texts: string[]): Map<string, string> {
  // AttributeText copied from HTML source has `&amp;` between its keys.
  const pairs = (text: string) => [...new URLSearchParams(text.replaceAll('&amp;', '&'))];
  const keys = new Map(texts.flatMap(pairs));
  for (const name of FLAGS) {
    if (/^(false|0|no|off)$/i.test(keys.get(name) ?? '')) keys.delete(name);
  }
  return keys;
}

export const writeKeys = (keys: Iterable<[string, string]>): string =>
  Array.from(keys, ([name, value]) => (value ? `${name}=${encode(value)}` : name)).join('&');

/** Squares stay readable: `pinned=4,1+3,3`. */
function encode(value: string): string {
  // Half a surrogate pair would throw.
  return encodeURIComponent(value.replace(/\p{Cs}/gu, '?'))
    .replaceAll('%2C', ',')
    .replaceAll('%2F', '/')
    .replaceAll('%20', '+');
}
