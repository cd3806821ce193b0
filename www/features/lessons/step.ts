// The current step's question and answer, and how they affect the board.

import { SQUARES } from '../../attributes/values.js';
import type { Square } from '../../engine/types.js';
import type { Message } from '../../locales/words.js';
import { doNothing, NO_NAVIGATION } from '../../store/actions.js';
import type { Model } from '../../store/mode.js';
import { has } from '../../store/squares.js';
import type { View } from '../../ui/view.js';
import { type Answer, type Answers, answersOf, setAnswers } from './answers.js';
import { type Choice, type Question, type Quiz, quizOf } from './questions.js';
import { lessonOf } from './state.js';
import { placeOf } from './steps.js';
import { play, withRun } from './write-it/playback.js';

export interface Step {
  /** Only built-in lessons have a name. */
  lessonName?: string;
  /** Counts from 0. */
  index: number;
  count: number;
  quiz: Quiz;
  answers: Answers;
  question?: Question;
  answer?: Answer;
  choice?: Choice;
}

export function stepOf(view: View): Step {
  const { step: index = 0, boards = [] } = placeOf(view.state) ?? {};
  const quiz = quizOf(view, boards.length);
  const answers = answersOf(view.state, quiz.key);
  const [question, answer] = [quiz.questions[index], answers[index]];
  const choice = answer && question?.choices[answer.choice];
  const lessonName = lessonOf(view.state)?.name;
  return { lessonName, index, count: boards.length, quiz, answers, question, answer, choice };
}

export function choose(view: View, choice: number, square?: Square): void {
  const { index, quiz, answers, question, answer } = stepOf(view);
  const { isRight = false, run } = question?.choices[choice] ?? {};
  const wasRightFirst = answer?.wasRightFirst ?? isRight;
  setAnswers(view, quiz.key, { ...answers, [index]: { choice, square, wasRightFirst } });
  if (run) view.dispatch(play(run));
}

export const asksForSquare = (question: Question | undefined): boolean =>
  question?.choices.some(({ squares }) => squares !== undefined) ?? false;

/** Whether the board is part of the question: it takes the answer, or shows a program's run. */
export const ownsBoard = ({ state }: View, question: Question | undefined): boolean =>
  !lessonOf(state)?.isAway && (asksForSquare(question) || question?.gap !== undefined);

/** Reads the squares of each choice, and reports the author's mistakes in them. */
export function squaresOf(
  { model }: View,
  { choices }: Question,
  report: (problem: Message) => void,
): Square[][] {
  const context = { name: 'data-square', n: model.picture.board.n, report };
  return choices.map(({ squares }) => SQUARES.parse(squares, context));
}

export function tap(view: View, square: Square): boolean {
  const { question } = stepOf(view);
  if (!question || !ownsBoard(view, question)) return false;
  if (question.gap) return true;
  const named = squaresOf(view, question, () => {}).findIndex((each) => has(each, square));
  const other = question.choices.findIndex(({ squares }) => squares === '');
  choose(view, named >= 0 ? named : other, square);
  return true;
}

/** Adds the answer to the board: the chosen square, or the run of the chosen line. */
export function withAnswer(view: View, own: Model): Model {
  const { question, answer, choice } = stepOf(view);
  if (!ownsBoard(view, question)) return own;
  // The question is about this board, so no key or swipe may step to another.
  const player = own.player && { ...own.player, start: doNothing };
  const model = { ...own, player, navigation: NO_NAVIGATION };
  if (question?.gap)
    return {
      ...withRun(model, view.state, choice?.run),
      caption: view.say('lesson-program-board'),
    };
  if (!answer?.square) return model;
  const { position } = model.picture;
  const layer = choice?.isRight ? 'marks' : 'crosses';
  const shown = { ...position, [layer]: [...(position?.[layer] ?? []), answer.square] };
  return { ...model, picture: { ...model.picture, position: shown } };
}
