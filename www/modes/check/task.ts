// The controls for choosing the task that an answer is judged against.

import { html, nothing, type TemplateResult } from 'lit';
import { namedProblem, taskFields } from '../../engine/problems.js';
import type { ProblemId } from '../../engine/types.js';
import { message } from '../../locales/words.js';
import { isEmptyBoard } from '../../store/puzzle.js';
import { toggle } from '../../ui/controls/buttons.js';
import { numberField } from '../../ui/controls/number-field.js';
import { inputBox, problemMenu, suggestion } from '../../ui/controls/problem.js';
import { around, SLOT } from '../../ui/controls/rich-text.js';
import type { Optional, View } from '../../ui/view.js';
import { setTask, taskOf } from './actions.js';
import type { CheckModel } from './model.js';
import { problemOf, TASK_SIZE, takesSize } from './spec.js';

const chooser = (view: View) => (id: ProblemId | undefined) => view.act(setTask(taskFields(id)));

export const needsInputBox = ({ slice }: CheckModel): boolean => !takesSize(slice);

export const suggestedTask = (view: View<CheckModel>): Optional =>
  suggestion(view, view.model.suggested, chooser(view));

export function taskBar(view: View<CheckModel>): TemplateResult {
  const { say } = view;
  const { slice } = view.model;
  const { task, puzzle, files } = slice;
  const problem = namedProblem(task.problem);
  const automatic = files ? undefined : say('check-want-open');
  const size = numberField(view, {
    name: message('check-task-size'),
    syntax: TASK_SIZE,
    value: taskOf(slice).n,
    accept: (n) => setTask({ n, hasClues: task.hasClues && n === puzzle.n }),
    blank: {
      placeholder: message('check-any-size'),
      action: setTask({ n: undefined, hasClues: false }),
    },
  });
  const input = needsInputBox(view.model)
    ? inputBox(view, task.input ?? '', problem?.sample ?? '', (input) =>
        view.act(setTask({ input })),
      )
    : html`<span class="field">${around(say('check-task-n', { box: SLOT }), size)}</span>`;
  const count = puzzle.pinned.length + puzzle.blocked.length;
  const clues = toggle(
    say('check-clues', { count, n: puzzle.n }),
    task.hasClues === true,
    (hasClues) => view.act(setTask({ hasClues, n: puzzle.n })),
  );
  return html`<div class="row task-bar">
    <span aria-hidden="true">${say('problem-label')}</span>
    ${problemMenu(view, problemOf(slice), chooser(view), automatic)}${input}
    ${problem || (isEmptyBoard(puzzle) && !task.hasClues) ? nothing : clues}
  </div>`;
}
