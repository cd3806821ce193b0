// Translates the text of index.html itself, which is outside the element.

import type { PageElement } from '../element/page-api.js';

/**
 * Returns a function that updates the page's language and title. A customized title is left alone.
 */
export function keepTranslated(element: PageElement): () => void {
  let shown = element.speech;
  return () => {
    const { speech } = element;
    if (speech.lang === shown.lang && speech.title === shown.title) return;
    document.documentElement.lang = speech.lang;
    for (const heading of document.querySelectorAll('title, h1'))
      if (heading.textContent === shown.title) heading.textContent = speech.title;
    shown = speech;
  };
}
