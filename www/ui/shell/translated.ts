/**
 * A browser that translates the page swaps each text node for a `<font>`. Lit then sets `data` on
 * that in vain, and the words freeze. This makes the setting put a text node back, which the
 * browser translates afresh.
 */
export function thawTranslated(root: ParentNode): void {
  for (const font of root.firstElementChild?.getElementsByTagName('font') ?? []) {
    if (!('data' in font))
      Object.defineProperty(font, 'data', { set: (text: string) => font.replaceWith(text) });
  }
}
