import algorithms from './en/algorithms.ftl';
import basics from './en/basics.ftl';
import check from './en/check.ftl';
import common from './en/common.ftl';
import debug from './en/debug.ftl';
import diagnoses from './en/diagnoses.ftl';
import dialogs from './en/dialogs.ftl';
import figures from './en/figures.ftl';
import lessons from './en/lessons.ftl';
import lines from './en/lines.ftl';
import local from './en/local.ftl';
import play from './en/play.ftl';
import predict from './en/predict.ftl';
import reading from './en/reading.ftl';
import search from './en/search.ftl';
import solutions from './en/solutions.ftl';
import verdicts from './en/verdicts.ftl';
import { Words } from './words.js';

export const english = new Words({
  locale: 'en',
  // No comma before the last item.
  listLocale: 'en-GB',
  files: [
    basics,
    common,
    verdicts,
    solutions,
    search,
    algorithms,
    lines,
    play,
    check,
    reading,
    dialogs,
    figures,
    predict,
    local,
    debug,
    diagnoses,
    lessons,
  ],
});
