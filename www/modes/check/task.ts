// The controls that say what an answer was asked to give.

import { html, nothing, type TemplateResult } from 'lit';
import { readStep } from '../../core/numbers.js';
import { isEmptyBoard } from '../../core/puzzle.js';
import type { Syntax } from '../../core/values.js';
import { MAX_LISTED_SIZE, WANTS } from '../../engine/generated/constants.js';
import { message } from '../../locales/words.js';
import { menu, toggle } from '../../ui/buttons.js';
import { numberField } from '../../ui/number-field.js';
import { around, SLOT } from '../../ui/rich-text.js';
import type { View } from '../../ui/view.js';
import type { CheckModel } from './model.js';
import { setTask, taskOf } from './state.js';

const LISTED_SIZE: Syntax<number> = {
  read(text) {
    const n = readStep(text);
    return n && n <= MAX_LISTED_SIZE ? n : undefined;
  },
  allowed: message('allowed-between', { min: 1, max: MAX_LISTED_SIZE }),
};

export function taskBar(view: View<CheckModel>): TemplateResult {
  const { say } = view;
  const { slice } = view.model;
  const { task, puzzle, files } = slice;
  const wants = menu(
    say('check-task'),
    files ? WANTS : (['open', ...WANTS] as const),
    (want) => say('check-want', { want }),
    task.want ?? 'open',
    (want) => view.act(setTask({ want: want === 'open' ? undefined : want })),
  );
  const size = numberField(view, {
    name: message('check-task-size'),
    syntax: LISTED_SIZE,
    value: taskOf(slice).n,
    accept: (n) => setTask({ n, hasClues: task.hasClues && n === puzzle.n }),
    blank: {
      placeholder: message('check-any-size'),
      action: setTask({ n: undefined, hasClues: false }),
    },
  });
  const count = puzzle.pinned.length + puzzle.blocked.length;
  const clues = toggle(
    say('check-clues', { count, n: puzzle.n }),
    task.hasClues === true,
    (hasClues) => view.act(setTask({ hasClues, n: puzzle.n })),
  );
  return html`<div class="row task-bar">
    <span aria-hidden="true">${say('check-task')}</span>${wants}
    <span class="field">${around(say('check-task-n', { box: SLOT }), size)}</span>
    ${isEmptyBoard(puzzle) && !task.hasClues ? nothing : clues}
  </div>`;
}

export const taskCard = (view: View<CheckModel>): TemplateResult =>
  html`<section aria-label=${view.say('check-task')}>${taskBar(view)}</section>`;
