import basics from './en/basics.ftl';
import command from './en/command.ftl';
import reading from './en/reading.ftl';
import verdicts from './en/verdicts.ftl';
import { Words } from './words.js';

export const commandEnglish = new Words({
  locale: 'en',
  listLocale: 'en-GB',
  files: [basics, reading, verdicts, command],
});
