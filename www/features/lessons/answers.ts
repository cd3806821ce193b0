// The reader's answers. They must survive a reload in an embed too, which has no page script to
// save its state, so the lessons keep them in session storage themselves.

import type { Square } from '../../engine/types.js';
import { stateField } from '../../store/fields.js';
import type { State } from '../../store/state.js';
import type { View } from '../../ui/view.js';

const VERSION = 1;

export interface Answer {
  /** The index of the latest choice. It is -1 for a square that no choice covers. */
  choice: number;
  square?: Square;
  wasRightFirst: boolean;
}

/** By step, from 0. */
export type Answers = Record<number, Answer | undefined>;

/** By the key of their quiz. */
type AllAnswers = Record<string, Answers | undefined>;

const field = stateField<AllAnswers>('lessonAnswers', {});

const storageKey = (): string => `n-queens answers ${location.pathname}`;

function stored(): AllAnswers {
  try {
    const { version, lessons } = JSON.parse(sessionStorage.getItem(storageKey()) ?? '{}');
    return version === VERSION ? { ...lessons } : {};
  } catch {
    return {};
  }
}

export const answersOf = (state: State, key: string): Answers =>
  field.get(state)[key] ?? stored()[key] ?? {};

export function setAnswers(view: View, key: string, answers: Answers): void {
  view.act(field.edit({ [key]: answers }));
  const lessons = { ...stored(), [key]: answers };
  try {
    sessionStorage.setItem(storageKey(), JSON.stringify({ version: VERSION, lessons }));
  } catch {
    // Storage is blocked or full, so the answers last until the page is closed.
  }
}
