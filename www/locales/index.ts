import basics from './en/basics.ftl';
import common from './en/common.ftl';
import { Words } from './words.js';

/** It starts with the messages that every board needs. Each mode and feature adds its own. */
export const english = new Words({
  locale: 'en',
  // British lists have no comma before the last item.
  listLocale: 'en-GB',
  files: [basics, common],
});
