// dist/page.js: ties the page's one element to the address bar, the history, the session's storage
// and the whole keyboard. It runs before the element is defined.

import { PAGE, type Page } from '../element/page-api.js';
import { isEmbed } from './link.js';
import { sharerFor } from './share.js';
import { Visit } from './visit.js';

let visit: Visit | undefined;

const page: Page = {
  start(element) {
    visit = new Visit(element);
    addEventListener(
      'paste',
      (event) => (event.target as Element).closest?.('n-queens') || element.onPaste(event),
    );
  },
  onChange: () => visit?.onChange(),
  get sharer() {
    return visit && !isEmbed(location) ? sharerFor(visit.keyNames) : undefined;
  },
};
Reflect.set(document, PAGE, page);

// A clicker must work before anything has been clicked.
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
