import { editor } from '../../core/actions.js';
import { attribute } from '../../core/attribute.js';
import type { Action, ModeLogic } from '../../core/mode.js';
import { emptyBoard } from '../../core/puzzle.js';
import { switched } from '../../core/state.js';
import { position, type TimelineSlice } from '../../core/timeline.js';
import { SOLUTION_NUMBER, TEXT } from '../../core/values.js';
import { CHOICES } from '../../engine/generated/constants.js';
import type { Square } from '../../engine/types.js';
import type { Choice } from '../../engine/wasm.js';
import type { Message } from '../../locales/words.js';

export const GROUPS = ['right', 'wrong', 'repeated', 'missing'] as const;
export type Group = (typeof GROUPS)[number];

export interface CheckedBoard {
  queens: Square[];
  /** Among the text's boards. A missing solution has none. */
  index?: number;
}

/** `show` holds the group that the user chose, and the other readings that were asked for. */
export interface CheckSlice extends TimelineSlice<CheckedBoard, never> {
  text: string;
  /** Where the box's excerpt of a long text starts. */
  excerptStart: number;
  /** The text that Clear, a file or a paste has taken the place of. */
  replaced?: string;
  /** Why the latest file did not take the text's place. */
  fileError?: Message;
}

export const edit = editor<CheckSlice>('check');

const START = { step: 1 };

const withText = (text: string): Partial<CheckSlice> => ({
  text,
  show: [],
  playhead: START,
  excerptStart: 0,
  fileError: undefined,
  replaced: undefined,
});

export const setText = (text: string): Action => edit(withText(text));

/** As `setText`, where the browser's own undo does not reach. */
export const replaceText = (text: string): Action =>
  edit((slice) => ({ ...withText(text), replaced: slice.text || slice.replaced }));

export const choicesOf = ({ show }: CheckSlice): Choice[] =>
  CHOICES.filter((choice) => show.includes(choice));

export const setChoice = (choice: Choice, isOn: boolean): Action =>
  edit((slice) => ({
    show: switched({ ...slice, show: choicesOf(slice) }, choice, isOn),
    playhead: START,
  }));

export const showGroup = (group: Group): Action =>
  edit((slice) => ({ show: [group, ...choicesOf(slice)], playhead: START }));

export const rules: Omit<ModeLogic<CheckSlice>, 'derive'> = {
  initial: { puzzle: emptyBoard(), show: [], playhead: START, speed: 1, text: '', excerptStart: 0 },
  attributes: {
    answer: attribute<CheckSlice, string>(TEXT, (slice) => slice.text, withText),
    solution: position(SOLUTION_NUMBER, START.step),
  },
  link: { always: [], ifSet: ['solution', 'answer'] },
  switches: [...GROUPS, ...CHOICES],
  panels: [],
  kept: ['speed'],
};
