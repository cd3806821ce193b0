// What the tests in this folder use of www/. headless.js bundles it for Node.

import * as checkActions from '../../www/modes/check/actions.js';
import * as checkSpec from '../../www/modes/check/spec.js';
import * as localActions from '../../www/modes/local/actions.js';
import * as localSpec from '../../www/modes/local/spec.js';
import * as playCommands from '../../www/modes/play/commands.js';
import * as playMoves from '../../www/modes/play/moves.js';
import * as searchActions from '../../www/modes/search/actions.js';
import * as searchSpec from '../../www/modes/search/spec.js';
import * as solutionsActions from '../../www/modes/solutions/actions.js';
import * as solutionsSpec from '../../www/modes/solutions/spec.js';

export { default as LESSON_LISTINGS } from 'listings:lessons';
export { migrate } from '../../www/attributes/migrations.js';
export * as saving from '../../www/attributes/saving.js';
export { codec } from '../../www/element/codec.js';
export { saveList } from '../../www/features/export/list-file.js';
export { exportField } from '../../www/features/export/spec.js';
export { FEATURES } from '../../www/features/index.js';
export { LESSONS } from '../../www/features/lessons/boards.js';
export * as lessonStep from '../../www/features/lessons/step.js';
export * as lesson from '../../www/features/lessons/steps.js';
export * as writeIt from '../../www/features/lessons/write-it/program.js';
export { excerptOf, gapOf } from '../../www/features/lessons/write-it/view.js';
export { english } from '../../www/locales/index.js';
export { Words } from '../../www/locales/words.js';
export * as debug from '../../www/modes/debug/actions.js';
export { verdictWording as wordingOf } from '../../www/modes/debug/model.js';
export { diagnosisOf } from '../../www/modes/debug/public-run.js';
export { runProgram } from '../../www/modes/debug/running.js';
export { MODES } from '../../www/modes/index.js';
export { listingOf as localListingOf } from '../../www/modes/local/code.js';
export * as ladder from '../../www/modes/play/ladder.js';
export * as play from '../../www/modes/play/spec.js';
export { sentence as searchSentence } from '../../www/modes/search/sentence.js';
export * as actions from '../../www/store/actions.js';
export * as commands from '../../www/store/commands.js';
export { Store } from '../../www/store/store.js';
export { unstressed } from '../../www/ui/controls/rich-text.js';
export { app } from '../../www/ui/shell/app.js';

export const check = { ...checkSpec, ...checkActions };
export const local = { ...localSpec, ...localActions };
export const moves = { ...playMoves, ...playCommands };
export const search = { ...searchSpec, ...searchActions };
export const solutions = { ...solutionsSpec, ...solutionsActions };
