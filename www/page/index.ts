// dist/page.js: connects the page's element to the address bar, the history, the browser's storage
// and page-wide keyboard events. It runs before the element is defined.

import { PAGE, type Page, type PageElement } from '../element/page-api.js';
import { fallBackToClassicScript, fileAddress } from './fallback.js';
import { addressWith, isEmbed } from './link.js';
import { keepMemory } from './memory.js';
import { keepTranslated } from './title.js';
import { Visit } from './visit.js';

const ownLanguage = document.documentElement.lang;
let started:
  | { element: PageElement; visit: Visit; remember(): void; translate(): void }
  | undefined;

const page: Page = {
  start(element) {
    const remember = keepMemory(element);
    started = { element, visit: new Visit(element), remember, translate: keepTranslated(element) };
    addEventListener(
      'paste',
      (event) => (event.target as Element).closest?.('n-queens') || element.onPaste(event),
    );
  },
  onChange() {
    started?.visit.onChange();
    started?.remember();
    started?.translate();
  },
  get site() {
    if (!started || isEmbed(location)) return undefined;
    const { keyNames } = started.element;
    return {
      addressOf: (keys: ReadonlyMap<string, string>, isEmbedded: boolean) =>
        addressWith(keys, keyNames, isEmbedded),
      fileAddress,
    };
  },
  // An embed is part of someone's article, so it ignores the browser's preferred languages.
  get languages() {
    return [...(isEmbed(location) ? [] : navigator.languages), ownLanguage, 'en'];
  },
};
Reflect.set(document, PAGE, page);
fallBackToClassicScript();
// Loading the number formats is slow on a phone, so do it while the element is being downloaded.
new Intl.NumberFormat(ownLanguage).format(0);

// Forward keys to the element, so that a presentation remote works before anything has focus.
addEventListener('keydown', (event) => {
  if (event.target !== document.body) return;
  const { key, repeat, shiftKey, ctrlKey, altKey, metaKey } = event;
  const copy = new KeyboardEvent('keydown', {
    key,
    repeat,
    shiftKey,
    ctrlKey,
    altKey,
    metaKey,
    cancelable: true,
  });
  if (document.querySelector('n-queens')?.dispatchEvent(copy) === false) event.preventDefault();
});
