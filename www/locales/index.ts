import basics from './en/basics.ftl';
import check from './en/check.ftl';
import common from './en/common.ftl';
import dialogs from './en/dialogs.ftl';
import play from './en/play.ftl';
import reading from './en/reading.ftl';
import search from './en/search.ftl';
import solutions from './en/solutions.ftl';
import verdicts from './en/verdicts.ftl';
import { Words } from './words.js';

export const english = new Words({
  locale: 'en',
  // No comma before the last item.
  listLocale: 'en-GB',
  files: [basics, common, verdicts, solutions, search, play, check, reading, dialogs],
});
