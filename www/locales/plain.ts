// Separate from index.ts, so that importing only the functions does not bundle the UI's messages.

import basics from './en/basics.ftl';
import reading from './en/reading.ftl';
import verdicts from './en/verdicts.ftl';
import { Words } from './words.js';

/** For the package's functions, whose messages a program may compare. */
export const plainEnglish = new Words({
  locale: 'en',
  numberOptions: { useGrouping: false },
  files: [basics, reading, verdicts],
});
