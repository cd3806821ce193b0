/**
 * A browser that translates the page replaces each text node with a `<font>` element. Lit then sets
 * `data` on that element, which has no effect, so the text stops updating. This adds a `data`
 * setter that puts a text node back, which the browser translates again.
 */
export function repairTranslatedText(root: ParentNode): void {
  for (const font of root.firstElementChild?.getElementsByTagName('font') ?? []) {
    if (!('data' in font))
      Object.defineProperty(font, 'data', { set: (text: string) => font.replaceWith(text) });
  }
}
