// The questions of a lesson: ours from a table and lessons.ftl, and an author's from their HTML.

import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Message } from '../../locales/words.js';
import type { View } from '../../ui/view.js';
import { lessonField, lessonOf } from './state.js';
import { GAPS, type Gap, RIGHT, type Run, runProgram } from './write-it/program.js';

export interface Choice {
  isRight: boolean;
  feedback: string;
  /** The content of its button. A choice that is made on the board has `squares` instead. */
  label?: unknown;
  /** Written as in the `marks` attribute. An empty text stands for all the other squares. */
  squares?: string;
  /** What the program does with this choice in its gap. */
  run?: Run;
}

export interface Question {
  choices: Choice[];
  /** The missing line of the write-it lesson's program, if the choices are code. */
  gap?: Gap;
}

export interface Quiz {
  /** Identifies the lesson, so that stored answers are never shown with other questions. */
  key: string;
  /** By step, from 0. */
  questions: (Question | undefined)[];
}

/** The number of buttons and the index of the right one, or squares with the right one first. */
type Entry = [count: number, right: number] | { squares: string[] } | Gap;

/** By step, from 1. The choices' messages end in -a, -b and so on. */
const QUESTIONS: Record<string, Record<number, Entry>> = {
  'write-it': {
    2: [3, 1],
    3: 'board',
    4: { squares: ['1,3', '1,1', '1,0 1,2', ''] },
    5: 'attackers',
    6: 'choose',
    7: 'explore',
    8: 'undo',
    9: 'save',
    11: [3, 2],
  },
  recipe: { 1: [2, 1], 2: [3, 2], 3: [2, 1], 4: [3, 0] },
  diagonals: { 1: [3, 1], 2: [2, 0], 3: [2, 1], 4: [3, 2] },
  costs: { 1: [2, 1], 2: [2, 0], 3: [2, 1], 4: [2, 0] },
  symmetry: {
    1: [2, 0],
    2: [3, 2],
    3: [2, 1],
    4: [3, 2],
    5: { squares: ['7,5', '0,5', '7,2', ''] },
  },
  'find-the-bug': { 1: [2, 1], 2: [3, 2], 3: [2, 0], 4: [3, 1] },
  'call-stack': {
    1: [2, 1],
    2: [2, 0],
    3: [3, 1],
    4: { squares: ['1,3', '1,0 1,1 1,2', ''] },
    5: [3, 0],
  },
  propagation: { 1: [3, 1], 2: [2, 0], 3: [2, 0], 4: [3, 1], 5: [2, 1] },
  'local-search': { 1: [3, 1], 2: [2, 1], 3: [2, 0], 4: [2, 1], 5: [2, 1], 6: [3, 0] },
  debugging: { 1: [2, 1], 2: [3, 1], 3: [2, 0], 4: [3, 0], 5: [2, 1] },
};

/** Returns a built-in lesson's message. `part` is `title`, `about`, a step from 1, or `3-a`. */
export const lessonText = (name: string, part: string | number): Message =>
  [`lesson-${name}-${part}`, {}] as unknown as Message;

const runs = new Map<Gap, Run[]>();

function runsOf(gap: Gap): Run[] {
  const all = runs.get(gap) ?? GAPS[gap].map((_, choice) => runProgram(gap, choice));
  runs.set(gap, all);
  return all;
}

function builtInQuestion({ say }: View, name: string, step: number): Question | undefined {
  const entry = QUESTIONS[name]?.[step];
  const textOf = (at: number) => say(...lessonText(name, `${step}-${'abcd'[at]}`));
  if (!entry) return undefined;
  if (typeof entry === 'string') {
    const choices = GAPS[entry].map(({ python }, at) => ({
      label: html`<code translate="no">${python}</code>`,
      isRight: at === RIGHT[entry],
      feedback: textOf(at),
      run: runsOf(entry)[at],
    }));
    return { choices, gap: entry };
  }
  if ('squares' in entry) {
    const choice = (squares: string, at: number) => ({
      squares,
      isRight: at === 0,
      feedback: textOf(at),
    });
    return { choices: entry.squares.map(choice) };
  }
  const [length, right] = entry;
  const choices = Array.from({ length }, (_, at) => {
    const [label, feedback = ''] = textOf(at).split('\n');
    return { label, isRight: at === right, feedback };
  });
  return { choices };
}

const choicesIn = (step: Element): HTMLElement[] => [
  ...step.querySelectorAll<HTMLElement>('[data-choice]'),
];

/** The card draws the choices itself, so that they look the same on every host page. */
function authoredQuestion(step: Element): Question | undefined {
  const choices = choicesIn(step).map((element) => {
    const { choice, feedback = '', square } = element.dataset;
    element.style.display = 'none';
    return {
      label: guard([element.innerHTML], () => [...element.cloneNode(true).childNodes]),
      isRight: choice?.trim().toLowerCase() === 'right',
      feedback,
      squares: square?.trim(),
    };
  });
  return choices.length > 0 ? { choices } : undefined;
}

export function quizOf(view: View, stepCount: number): Quiz {
  const name = lessonOf(view.state)?.name;
  if (name) {
    const question = (_: unknown, step: number) => builtInQuestion(view, name, step + 1);
    return { key: name, questions: Array.from({ length: stepCount }, question) };
  }
  const steps = [...view.host.children].filter(({ slot }) => slot === 'step');
  const questions = steps.map(authoredQuestion);
  const choices = steps.map((step) => choicesIn(step).map((it) => [it.textContent, it.dataset]));
  const key = JSON.stringify([view.host.id, lessonField.get(view.state).authoredBoards, choices]);
  return { key, questions };
}
