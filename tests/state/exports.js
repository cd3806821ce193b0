// What the tests in this folder use of www/. headless.js bundles it for Node.

export * as actions from '../../www/core/actions.js';
export * as lesson from '../../www/core/lesson.js';
export * as saving from '../../www/core/saving.js';
export { Store } from '../../www/core/store.js';
export { codec } from '../../www/element/codec.js';
export { english } from '../../www/locales/index.js';
export { Words } from '../../www/locales/words.js';
export * as check from '../../www/modes/check/state.js';
export * as debug from '../../www/modes/debug/state.js';
export { MODES } from '../../www/modes/index.js';
export { listingOf as localListingOf } from '../../www/modes/local/code.js';
export * as local from '../../www/modes/local/state.js';
export * as ladder from '../../www/modes/play/ladder.js';
export * as moves from '../../www/modes/play/moves.js';
export * as play from '../../www/modes/play/state.js';
export * as search from '../../www/modes/search/state.js';
export * as solutions from '../../www/modes/solutions/state.js';
export { app } from '../../www/ui/app.js';
