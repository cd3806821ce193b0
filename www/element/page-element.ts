// The element's side of page-api.ts.

import { migrate } from '../attributes/migrations.js';
import { restore, save } from '../attributes/saving.js';
import { lessonField, lessonOf } from '../features/lessons/state.js';
import { changingLesson, keepWork, linkOf, restoreBoards } from '../features/lessons/steps.js';
import { doNothing, sequence, set, specOf, switchMode } from '../store/actions.js';
import type { Action } from '../store/mode.js';
import { sliceOf, withSlice } from '../store/state.js';
import { onPaste } from '../ui/shell/keys.js';
import type { View } from '../ui/view.js';
import { codec } from './codec.js';
import type { PageElement, Screen } from './page-api.js';

export const pageElement = (view: View): PageElement => ({
  keyNames: [...codec.types.keys()],
  get screen() {
    const { mode, dialog } = view.state;
    const lesson = lessonOf(view.state);
    return {
      mode,
      dialog,
      lesson: lesson?.name ? { name: lesson.name, step: lesson.step } : undefined,
    };
  },
  get memory() {
    return view.state.memory;
  },
  set memory(memory) {
    view.dispatch(set({ memory }));
  },
  get speech() {
    return { lang: view.words.locale, title: view.say('page-title') };
  },
  link: () => linkOf(codec, view.state),
  onPaste: (event) => onPaste(view, event),
  // Save the user's own boards, not the lesson's. A reload reopens the lesson's step on top of
  // them.
  save: () => save(codec, sequence(keepWork(codec), restoreBoards)(view.state, codec.modes)),
  canRestore: (saved) => migrate(saved) !== undefined,
  open(stored, keys) {
    const saved = migrate(stored);
    const opening = sequence(
      saved ? restore(codec, saved) : doNothing,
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
    const slice = specOf(modes, state.mode).afterLink?.(
      sliceOf(state),
      sliceOf(before, state.mode),
    );
    return slice ? withSlice(state, state.mode, slice) : state;
  };

const toLesson =
  ({ lesson }: Screen): Action =>
  (state, modes) =>
    lesson?.name === lessonOf(state)?.name
      ? state
      : changingLesson(codec, lessonField.edit({ lesson }))(state, modes);

const toMode =
  ({ lesson, mode }: Screen): Action =>
  (state, modes) =>
    lesson || mode === state.mode ? state : switchMode(mode)(state, modes);
