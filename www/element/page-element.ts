// The element's side of page-api.ts.

import { doNothing, inTurn, logicOf, set, switchMode } from '../core/actions.js';
import { beneathLesson, changingLesson, keepWork } from '../core/lesson.js';
import type { Action } from '../core/mode.js';
import { canRestore, restore, save } from '../core/saving.js';
import { sliceOf, withSlice } from '../core/state.js';
import { onPaste } from '../ui/keys.js';
import type { View } from '../ui/view.js';
import { codec } from './codec.js';
import type { PageElement, Screen } from './page-api.js';

export const pageElement = (view: View): PageElement => ({
  keyNames: [...codec.types.keys()],
  get screen() {
    const { mode, dialog, lesson } = view.state;
    return {
      mode,
      dialog,
      lesson: lesson?.name ? { name: lesson.name, step: lesson.step } : undefined,
    };
  },
  get memory() {
    return { chosenLang: view.state.chosenLang, wins: view.state.wins };
  },
  set memory(memory) {
    view.dispatch(set(memory));
  },
  get speech() {
    return { lang: view.words.locale, title: view.say('page-title') };
  },
  link: () => codec.link(view.state),
  onPaste: (event) => onPaste(view, event),
  // A reload opens the lesson's step anew, over the boards that it had borrowed.
  save: () => save(codec, beneathLesson(keepWork(codec)(view.state, codec.modes))),
  canRestore,
  open(saved, keys) {
    const opening = inTurn(
      canRestore(saved) ? restore(codec, saved) : doNothing,
      keys ? openLink(keys) : doNothing,
    );
    view.dispatch(changingLesson(codec, opening));
  },
  show: (screen) => view.dispatch(toLesson(screen), toMode(screen), set({ dialog: screen.dialog })),
});

const openLink =
  (keys: ReadonlyMap<string, string>): Action =>
  (before, modes) => {
    const state = codec.openLink(keys)(before, modes);
    const slice = logicOf(modes, state.mode).afterLink?.(
      sliceOf(state),
      sliceOf(before, state.mode),
    );
    return slice ? withSlice(state, state.mode, slice) : state;
  };

const toLesson =
  ({ lesson }: Screen): Action =>
  (state, modes) =>
    lesson?.name === state.lesson?.name
      ? state
      : changingLesson(codec, set({ lesson }))(state, modes);

const toMode =
  ({ lesson, mode }: Screen): Action =>
  (state, modes) =>
    lesson || mode === state.mode ? state : switchMode(mode)(state, modes);
