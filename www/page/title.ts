// The words of index.html itself, which are outside the element.

import type { PageElement } from '../element/page-api.js';

/** The function that it returns brings them up to date. A title that its host has reworded stays. */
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
